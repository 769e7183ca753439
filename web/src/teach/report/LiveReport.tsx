import { useEffect, useState } from "preact/hooks";
import { openClass } from "../../backend/classes/requests.ts";
import { ledClass } from "../../backend/classes/tokens.ts";
import { ledClasses } from "../../backend/savedClasses.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import type { ClassReport } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { inTwoGroups } from "../../ui/CodeForm.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { Teacher } from "../classroom/teacher.ts";
import { DeleteClass } from "./DeleteClass.tsx";
import { missedAgain, titleAgain } from "./next.ts";
import { PrivateLink } from "./PrivateLink.tsx";
import { Report } from "./Report.tsx";
import { useReport } from "./useReport.ts";
import { Withdraw } from "./Withdraw.tsx";
import { dayInWords } from "./words.ts";

/** The report of a class on the server. */
export function LiveReport({ code }: { code: string }) {
  const { report, problem } = useReport(code);
  const { openedAt, token } = ledClass(code) ?? {};
  useEffect(() => {
    // Only a socket hears at once that the class was deleted, or withdrawn from this device.
    const teacher = new Teacher(code);
    return () => teacher.close();
  }, [code, token]);
  return (
    <Report
      {...{ report, problem, code }}
      back={`t/${code}`}
      facts={[inTwoGroups(code), openedAt ? dayInWords(openedAt) : ""]}
      again={report && <Again report={report} />}
    >
      {report && <Keeping code={code} keepDays={report.keep_days} />}
    </Report>
  );
}

function Keeping({ code, keepDays }: { code: string; keepDays: number | null }) {
  const [deleting, setDeleting] = useState(false);
  const [withdrawing, setWithdrawing] = useState(false);
  return (
    <>
      <section class="list on-screen">
        <h2>{t("report.keeping")}</h2>
        {/* A withdrawal replaces the token, and cancels any link that was copied. */}
        <PrivateLink key={ledClass(code)?.token} code={code} />
        {keepDays !== null && <p class="hint">{t("report.kept", { n: keepDays })}</p>}
        <div class="wrap">
          <Button icon="lock" onClick={() => setWithdrawing(true)}>
            {t("report.withdraw")}
          </Button>
          <Button icon="trash" onClick={() => setDeleting(true)}>
            {t("report.delete")}
          </Button>
        </div>
      </section>
      {withdrawing && <Withdraw code={code} onClose={() => setWithdrawing(false)} />}
      {deleting && <DeleteClass code={code} onClose={() => setDeleting(false)} onDeleted={leave} />}
    </>
  );
}

const leave = () => go("#classes", "replaceState");

/** At the same pace, unless the teacher wants the other: a lesson often ends in homework. */
function Again({ report }: { report: ClassReport }) {
  const { run, busy, problem } = useTask();
  const { pace } = report.settings;
  const other = pace === "led" ? "own" : "led";
  const titles = ledClasses.get().list.map(({ title }) => title);
  const title = titleAgain(report.settings.title, t("led.again"), titles);
  const again = (pace: "led" | "own") =>
    run(async () => go(`t/${await openClass(missedAgain(report, pace, title))}`));
  return (
    <>
      <div class="wrap">
        <Button kind="primary" icon="replay" disabled={busy} onClick={() => again(pace)}>
          {t("report.again")}
        </Button>
        <Button disabled={busy} onClick={() => again(other)}>
          {t(`report.again.${other}`)}
        </Button>
      </div>
      <p class="hint">{t("report.againHint", { n: report.missed.length })}</p>
      <Problem>{problem}</Problem>
    </>
  );
}
