import { useState } from "preact/hooks";
import { withdrawOthers } from "../../backend/classes/sharing.ts";
import { t } from "../../platform/words.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Problem } from "../../ui/Page.tsx";
import { explainForClass } from "./useReport.ts";

/** Asks before this device becomes the only one that leads the class. */
export function Withdraw({ code, onClose }: { code: string; onClose(): void }) {
  const [done, setDone] = useState<boolean>();
  if (done !== undefined) {
    return (
      <Dialog title={t("report.withdraw")} onClose={onClose}>
        {done ? (
          <p role="status">{t("report.withdraw.done")}</p>
        ) : (
          <Problem>{t("report.withdraw.unsaved")}</Problem>
        )}
      </Dialog>
    );
  }
  return (
    <Confirm
      title={t("report.withdraw")}
      action={t("report.withdraw.now")}
      danger
      leadsOn
      explain={explainForClass}
      onConfirm={() => withdrawOthers(code).then(setDone)}
      onClose={onClose}
    >
      {t("report.withdraw.hint")}
    </Confirm>
  );
}
