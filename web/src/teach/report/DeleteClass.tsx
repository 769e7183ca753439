import { useState } from "preact/hooks";
import { deleteClass } from "../../backend/classes/requests.ts";
import { giveUpClass } from "../../backend/classes/sharing.ts";
import { ledClass } from "../../backend/classes/tokens.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { inTwoGroups } from "../../ui/CodeForm.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { explainForClass } from "./useReport.ts";

interface Props {
  code: string;
  onClose(): void;
  /** The class has left this device, by either way. */
  onDeleted?(): void;
}

/** Asks before a class is deleted whole, or only taken off a computer that others use. */
export function DeleteClass({ code, onClose, onDeleted }: Props) {
  const [forgetting, setForgetting] = useState(false);
  async function remove() {
    await (forgetting ? giveUpClass(code) : deleteClass(code));
    onDeleted?.();
  }
  return (
    <Confirm
      title={ledClass(code)?.title || inTwoGroups(code)}
      action={t(forgetting ? "report.forgetAnyway" : "report.deleteForGood")}
      danger
      instead={
        !forgetting && <Button onClick={() => setForgetting(true)}>{t("report.forget")}</Button>
      }
      explain={explainForClass}
      onConfirm={remove}
      onClose={onClose}
    >
      {t(forgetting ? "report.forgetHint" : "report.deleteHint")}
    </Confirm>
  );
}
