import { useEffect, useState } from "preact/hooks";
import { ledClass } from "../../backend/classes/tokens.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { inTwoGroups } from "../../ui/CodeForm.tsx";
import { Teacher } from "../classroom/teacher.ts";
import { DeleteClass } from "./DeleteClass.tsx";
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

const leave = () => go("#teachers", "replaceState");
