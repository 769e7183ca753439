import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import Invitation from "../../play/games/Invitation.tsx";
import type { ClassCommand } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { DeleteClass } from "../report/DeleteClass.tsx";
import { Confirm } from "./Confirm.tsx";
import type { Led, Panel } from "./led.ts";
import { Menu } from "./Menu.tsx";
import { PupilDialog } from "./PupilDialog.tsx";

/** The one dialog that lies over the teacher's screen, if any. */
export function Panels({ led, panel }: { led: Led; panel?: Panel }) {
  const { code, state, send, open } = led;
  const close = () => open();
  const sending = (command: ClassCommand) => () => {
    send(command);
    close();
  };
  switch (panel) {
    case "menu":
      return <Menu led={led} />;
    case "invitation":
      return (
        <div class="class-again">
          <Dialog title={t("led.scan")} onClose={close}>
            <div class="class-invitation">
              <Invitation code={code} big copyable />
              {state.locked && (
                <Button kind="primary" onClick={() => send({ type: "lock", locked: false })}>
                  {t("led.unlock")}
                </Button>
              )}
            </div>
          </Dialog>
        </div>
      );
    case "names":
      return (
        <Confirm
          title={t("led.madeUp")}
          action={t("led.madeUp.now")}
          onConfirm={sending({ type: "make_up_names", on: true })}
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
          onConfirm={sending({ type: "end" })}
          onClose={close}
        >
          {t("led.end.about")}
        </Confirm>
      );
    case "delete":
      return (
        <DeleteClass code={code} onClose={close} onDeleted={() => go("#classes", "replaceState")} />
      );
    default: {
      const row = state.roster?.find(({ pupil }) => pupil === panel);
      return row ? <PupilDialog key={row.pupil} led={led} row={row} /> : null;
    }
  }
}
