import type { ComponentChildren } from "preact";
import { t } from "../../platform/words.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { FullScreen } from "./FullScreen.tsx";

/** Once a keyboard has pressed a button, the space bar must step and not press it again. */
export const refocus = () => document.querySelector<HTMLElement>(".lesson h1")?.focus();

/** The projector's top bar, with `children` at its far end. */
export function ProjectorBar({
  onLeave,
  children,
}: {
  onLeave(): void;
  children: ComponentChildren;
}) {
  const lead = (
    <>
      <Button kind="round" icon="close" label={t("class.leave")} onClick={onLeave} />
      <FullScreen />
    </>
  );
  return (
    <Bar title={t("class.title")} lead={lead} middle={null} silent>
      {children}
    </Bar>
  );
}
