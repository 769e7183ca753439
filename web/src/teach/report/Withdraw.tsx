import { useState } from "preact/hooks";
import { withdrawOthers } from "../../backend/classes/sharing.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { explainForClass } from "./useReport.ts";

/** Asks before this device becomes the only one that leads the class. */
export function Withdraw({ code, onClose }: { code: string; onClose(): void }) {
  const { run, busy, problem } = useTask(explainForClass);
  const [done, setDone] = useState<boolean>();
  const withdraw = () => run(() => withdrawOthers(code).then(setDone));
  return (
    <Dialog title={t("report.withdraw")} onClose={onClose}>
      <div class="stack">
        <p role="status">{t(done ? "report.withdraw.done" : "report.withdraw.hint")}</p>
        <Problem>{problem || (done === false ? t("report.withdraw.unsaved") : "")}</Problem>
        {!done && (
          <Button class="danger" disabled={busy} onClick={withdraw}>
            {t("report.withdraw.now")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
