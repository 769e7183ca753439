import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { inTwoGroups } from "../../ui/CodeForm.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useTitle } from "../../ui/Page.tsx";
import { ProjectorBar } from "../projector/ProjectorBar.tsx";
import type { Led } from "./led.ts";

/** During the puzzles, a class's bar keeps the code in sight. */
export function ClassBar({ led: { code, state, open }, title }: { led: Led; title: string }) {
  useTitle(state.settings.title || t("led.title"));
  const waiting = state.waiting?.length ?? 0;
  const lead = (
    <Button kind="round" icon="menu" label={t("led.manage")} onClick={() => open("menu")} />
  );
  return (
    <ProjectorBar title={title} lead={lead}>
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
    </ProjectorBar>
  );
}
