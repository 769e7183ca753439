import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import Invitation from "../../play/games/Invitation.tsx";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { DeleteClass } from "../report/DeleteClass.tsx";
import type { Led, Panel } from "./led.ts";
import { Menu } from "./Menu.tsx";
import { PupilDialog } from "./PupilDialog.tsx";

/** The one dialog that lies over the teacher's screen, if any. */
export function Panels({ led, panel }: { led: Led; panel?: Panel }) {
  const { code, state, send, open } = led;
  const close = () => open();
  switch (panel) {
    case "menu":
      return <Menu led={led} />;
    case "invitation":
      return (
        <Dialog class="class-again" title={t("led.scan")} onClose={close}>
          <div class="class-invitation list">
            <Invitation code={code} big copyable />
            {state.locked && (
              <Button kind="primary" onClick={() => send({ type: "lock", locked: false })}>
                {t("led.unlock")}
              </Button>
            )}
          </div>
        </Dialog>
      );
    case "names":
      return (
        <Confirm
          title={t("led.madeUp")}
          action={t("led.madeUp.now")}
          onConfirm={() => send({ type: "make_up_names", on: true })}
          onClose={close}
        >
          {t("led.madeUp.replaces")}
        </Confirm>
      );
    case "end":
      return (
        <Confirm
          title={t("led.end")}
          action={t("led.end.now")}
          onConfirm={() => send({ type: "end" })}
          onClose={close}
        >
          {t("led.end.about")}
        </Confirm>
      );
    case "delete":
      return (
        <DeleteClass
          code={code}
          onClose={close}
          onDeleted={() => go("#teachers", "replaceState")}
        />
      );
    default: {
      const row = state.roster?.find(({ pupil }) => pupil === panel);
      return row ? <PupilDialog key={row.pupil} led={led} row={row} /> : null;
    }
  }
}
