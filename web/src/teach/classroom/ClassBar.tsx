import { t } from "../../platform/words.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { inTwoGroups } from "../../ui/CodeForm.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useTitle } from "../../ui/Page.tsx";
import { FullScreen } from "../projector/FullScreen.tsx";
import type { Led } from "./led.ts";

/** Once a keyboard has pressed a button, the space bar must step and not press it again. */
export function refocus(): void {
  document.querySelector<HTMLElement>(".led h1")?.focus({ preventScroll: true });
}

/** The top of every projected screen. During the puzzles it keeps the code in sight. */
export function ClassBar({ led: { code, state, open }, title }: { led: Led; title: string }) {
  useTitle(state.settings.title || t("led.title"));
  const waiting = state.waiting?.length ?? 0;
  const lead = (
    <>
      <Button kind="round" icon="menu" label={t("led.manage")} onClick={() => open("menu")} />
      <FullScreen />
    </>
  );
  return (
    <Bar title={title} lead={lead} silent>
      {waiting > 0 && (
        <Button
          icon="devices"
          label={t("led.waiting", { n: waiting })}
          onClick={() => open("menu")}
        >
          {waiting}
        </Button>
      )}
      {state.puzzle && (
        <Button kind="bare" class="class-code" onClick={() => open("invitation")}>
          {state.locked && <Icon name="lock" />}
          <small>{t(state.locked ? "led.locked" : "led.code")}</small> {inTwoGroups(code)}
        </Button>
      )}
    </Bar>
  );
}
