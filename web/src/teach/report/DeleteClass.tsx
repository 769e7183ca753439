import { useState } from "preact/hooks";
import { deleteClass } from "../../backend/classes/requests.ts";
import { giveUpClass } from "../../backend/classes/sharing.ts";
import { ledClass } from "../../backend/classes/tokens.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { inTwoGroups } from "../../ui/CodeForm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { explainForClass } from "./useReport.ts";

interface Props {
  code: string;
  onClose(): void;
  /** The class has left this device, by either way. */
  onDeleted?(): void;
}

/** Asks before a class is deleted whole, or only taken off a computer that others use. */
export function DeleteClass({ code, onClose, onDeleted = onClose }: Props) {
  const { run, busy, problem } = useTask(explainForClass);
  const [forgetting, setForgetting] = useState(false);
  const forget = () => {
    if (!forgetting) return setForgetting(true);
    giveUpClass(code);
    onDeleted();
  };
  return (
    <Dialog title={ledClass(code)?.title || inTwoGroups(code)} onClose={onClose}>
      <div class="stack">
        <p role="status">{t(forgetting ? "report.forgetHint" : "report.deleteHint")}</p>
        <Problem>{problem}</Problem>
        {!forgetting && (
          <Button
            icon="trash"
            class="danger"
            disabled={busy}
            onClick={() => run(() => deleteClass(code).then(onDeleted))}
          >
            {t("report.deleteForGood")}
          </Button>
        )}
        <Button key={forgetting} onClick={forget}>
          {t(forgetting ? "report.forgetAnyway" : "report.forget")}
        </Button>
      </div>
    </Dialog>
  );
}
