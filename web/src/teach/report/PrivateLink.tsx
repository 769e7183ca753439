import { useState } from "preact/hooks";
import { inviteDevice } from "../../backend/classes/sharing.ts";
import { newSecret } from "../../backend/seats.ts";
import { copy } from "../../platform/clipboard.ts";
import { ROOT } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useAddressForOthers } from "../../ui/useAddressForOthers.ts";
import { useTask } from "../../ui/useTask.ts";
import { explainForClass } from "./useReport.ts";

/** Copies a new link, which makes one more device the teacher's. It is never drawn. */
export function PrivateLink({ code }: { code: string }) {
  // Asked for beforehand, since Safari copies only during the press itself.
  const address = useAddressForOthers();
  const [made, setMade] = useState<{ link: string; copied: boolean }>();
  const { run, busy, problem } = useTask(explainForClass);
  const make = async () => {
    const key = newSecret();
    const link = `${address ?? ROOT}t/${code}#lead/${key}`;
    setMade(undefined);
    const [copied] = await Promise.all([copy(link), inviteDevice(code, key)]);
    setMade({ link, copied });
  };
  const hint = () => {
    if (!made) return t("report.link.hint");
    if (!made.copied) return t("report.link.failed");
    return t(address ? "report.link.copied" : "report.link.onlyHere");
  };
  return (
    <div class="report-link list">
      <Button
        icon={made?.copied ? "tick" : "copy"}
        disabled={busy || address === undefined}
        onClick={() => run(make)}
      >
        {t("report.link.copy")}
      </Button>
      <p class="hint" role="status">
        {hint()} {made?.copied === false && <a href={made.link}>{t("report.link.name")}</a>}
      </p>
      <Problem>{problem}</Problem>
    </div>
  );
}
