import type { ComponentChildren } from "preact";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { useTitle } from "../../ui/Page.tsx";
import { FullScreen } from "./FullScreen.tsx";

/** Once a keyboard has pressed a button, the space bar must step and not press it again. */
export const refocus = () => document.querySelector<HTMLElement>(".lesson h1")?.focus();

/** The projector's top bar, with `children` at its far end. */
export function Bar({ onLeave, children }: { onLeave(): void; children: ComponentChildren }) {
  useTitle(t("class.title"));
  return (
    <>
      <Button kind="round" icon="close" label={t("class.leave")} onClick={onLeave} />
      <FullScreen />
      <h1 class="unseen" tabIndex={-1}>
        {t("class.title")}
      </h1>
      <span class="spring" />
      {children}
    </>
  );
}
