import { useEffect, useState } from "preact/hooks";
import { classInvitation } from "../../backend/classes/requests.ts";
import { inviteDevice } from "../../backend/classes/sharing.ts";
import { forOthers } from "../../backend/reach.ts";
import { newSecret } from "../../backend/seats.ts";
import { copy } from "../../platform/clipboard.ts";
import { ROOT } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { explainForClass } from "./useReport.ts";
import "./report.css";

/** Copies a new link, which makes one more device the teacher's. It is never drawn. */
export function PrivateLink({ code }: { code: string }) {
  // Asked for beforehand, since Safari copies only during the press itself.
  const [root, setRoot] = useState(ROOT);
  const [made, setMade] = useState<{ link: string; copied: boolean }>();
  const { run, busy, problem } = useTask(explainForClass);
  useEffect(() => {
    classInvitation(code).then(
      ({ url }) => url && setRoot(url.replace(/t\/\w+$/, "")),
      // This page's own address is the next best.
      () => {},
    );
  }, [code]);
  const make = async () => {
    const key = newSecret();
    const link = `${root}t/${code}#lead/${key}`;
    setMade(undefined);
    const [copied] = await Promise.all([copy(link), inviteDevice(code, key)]);
    setMade({ link, copied });
  };
  const hint = () => {
    if (!made) return t("report.link.hint");
    if (!made.copied) return t("report.link.failed");
    return t(forOthers(root) ? "report.link.copied" : "report.link.onlyHere");
  };
  return (
    <div class="report-link">
      <Button icon={made?.copied ? "tick" : "copy"} disabled={busy} onClick={() => run(make)}>
        {t("report.link.copy")}
      </Button>
      <p class="hint" role="status">
        {hint()} {made?.copied === false && <a href={made.link}>{t("report.link.name")}</a>}
      </p>
      <Problem>{problem}</Problem>
    </div>
  );
}
