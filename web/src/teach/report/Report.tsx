import { useEffect, useState } from "preact/hooks";
import { openClass } from "../../backend/classes/requests.ts";
import { ledClass } from "../../backend/classes/tokens.ts";
import { ledClasses } from "../../backend/savedClasses.ts";
import { fileName } from "../../decks/file.ts";
import { csvFile } from "../../platform/csv.ts";
import { download } from "../../platform/download.ts";
import { go } from "../../platform/route.ts";
import { locale, t } from "../../platform/words.ts";
import type { ClassReport } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { inTwoGroups } from "../../ui/CodeForm.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { usePrintable } from "../../ui/usePrintable.ts";
import { useTask } from "../../ui/useTask.ts";
import { Teacher } from "../classroom/teacher.ts";
import { DeleteClass } from "./DeleteClass.tsx";
import { Details } from "./Details.tsx";
import { Grid, hasShortAnswers } from "./Grid.tsx";
import { asked, countOf, lettered, type Place, reportRows } from "./grid.ts";
import { Legend } from "./Mark.tsx";
import { NeedsHelp } from "./NeedsHelp.tsx";
import { missedAgain, titleAgain } from "./next.ts";
import { PrivateLink } from "./PrivateLink.tsx";
import { spreadsheet } from "./spreadsheet.ts";
import { type SectionProps, TeachNext } from "./TeachNext.tsx";
import { useReport } from "./useReport.ts";
import { Withdraw } from "./Withdraw.tsx";
import { dayInWords, kindsInWords, notCountedInWords } from "./words.ts";
import "./report.css";
import "./print.css";

/** It always opens covered: Back, a reload or a clicker may bring it up on the projector. */
export function Report({ code }: { code: string }) {
  const [shown, setShown] = useState(false);
  const { report, problem } = useReport(code);
  usePrintable();
  useEffect(() => {
    // Only a socket hears at once that the class was deleted, or withdrawn from this device.
    const teacher = new Teacher(code);
    return () => teacher.close();
  }, [code, ledClass(code)?.token]);
  useEffect(() => {
    // A browser may bring the whole page back as it was left.
    const cover = () => setShown(false);
    addEventListener("pagehide", cover);
    return () => removeEventListener("pagehide", cover);
  }, []);
  return (
    <Page title={t(shown ? "report.title" : "report.private")} back={`t/${code}`} class="report">
      <div class="on-screen report-trouble">
        <Problem>{problem}</Problem>
      </div>
      {!shown && (
        <div class="panel stack report-cover">
          <p>{t("report.warning")}</p>
          <Button kind="primary" onClick={() => setShown(true)}>
            {t("report.show")}
          </Button>
        </div>
      )}
      {shown && !report && !problem && <p role="status">{t("report.loading")}</p>}
      {shown && report && <Contents code={code} report={report} onHide={() => setShown(false)} />}
    </Page>
  );
}

function Contents({ code, report, onHide }: { code: string; report: ClassReport; onHide(): void }) {
  const [place, onOpen] = useState<Place>();
  const [deleting, setDeleting] = useState(false);
  const [withdrawing, setWithdrawing] = useState(false);
  const { settings, pupils, score, keep_days } = report;
  const name = pupils.find(({ pupil }) => pupil === place?.pupil)?.name;
  const save = () =>
    download(csvFile(spreadsheet(report)), fileName([settings.title, code], "csv"));
  return (
    <>
      <Summary code={code} report={report} />
      <div class="wrap on-screen">
        <Button icon="printer" onClick={() => print()}>
          {t("report.print")}
        </Button>
        <Button icon="download" onClick={save}>
          {t("report.download")}
        </Button>
        <Button icon="lock" onClick={onHide}>
          {t("report.hide")}
        </Button>
      </div>
      {score.answers ? (
        <>
          <TeachNext report={report} onOpen={onOpen} />
          <NeedsHelp report={report} onOpen={onOpen} />
          <Again report={report} />
        </>
      ) : (
        <p>{t("report.empty")}</p>
      )}
      {pupils.length > 0 && <Everyone report={report} onOpen={onOpen} />}
      <section class="list on-screen">
        <h2>{t("report.keeping")}</h2>
        {/* A withdrawal replaces the token, and cancels any link that was copied. */}
        <PrivateLink key={ledClass(code)?.token} code={code} />
        {keep_days !== null && <p class="hint">{t("report.kept", { n: keep_days })}</p>}
        <div class="wrap">
          <Button icon="lock" onClick={() => setWithdrawing(true)}>
            {t("report.withdraw")}
          </Button>
          <Button icon="trash" onClick={() => setDeleting(true)}>
            {t("report.delete")}
          </Button>
        </div>
      </section>
      {place && <Details {...{ place, name, report }} onClose={() => onOpen(undefined)} />}
      {withdrawing && <Withdraw code={code} onClose={() => setWithdrawing(false)} />}
      {deleting && <DeleteClass code={code} onClose={() => setDeleting(false)} onDeleted={leave} />}
    </>
  );
}

const leave = () => go("#classes", "replaceState");

function Summary({ code, report }: { code: string; report: ClassReport }) {
  const { settings, pupils, score, phase } = report;
  const openedAt = ledClass(code)?.openedAt;
  const facts = [
    inTwoGroups(code),
    openedAt && dayInWords(openedAt),
    t("report.pupils", { n: pupils.length }),
    t("report.puzzles", { n: asked(report).length }),
    score.answers && t("report.classRight", { n: score.right ?? 0, of: score.answers }),
    phase !== "over" && t("report.open"),
  ];
  return (
    <p class="report-summary">
      {settings.title && <bdi>{settings.title}</bdi>}{" "}
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </p>
  );
}

/** At the same pace, unless the teacher wants the other: a lesson often ends in homework. */
function Again({ report }: { report: ClassReport }) {
  const { run, busy, problem } = useTask();
  if (!report.missed.length) return null;
  const { pace } = report.settings;
  const other = pace === "led" ? "own" : "led";
  const titles = ledClasses.get().list.map(({ title }) => title);
  const title = titleAgain(report.settings.title, t("led.again"), titles);
  const again = (pace: "led" | "own") =>
    run(async () => go(`t/${await openClass(missedAgain(report, pace, title))}`));
  return (
    <section class="list on-screen">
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
    </section>
  );
}

function Everyone({ report, onOpen }: SectionProps) {
  const rows = reportRows(report, locale);
  const [letters, counts] = [lettered(rows), countOf(rows.flatMap(({ cells }) => cells))];
  const results = (["right", "wrong", "given", "none", "skipped"] as const).filter(
    (each) => counts[each],
  );
  return (
    <section class="list">
      <h2>{t("report.grid")}</h2>
      <p class="hint">{[kindsInWords(report), ...notCountedInWords(report)].join(" · ")}</p>
      <p class="hint on-screen">{t("report.gridHint")}</p>
      <Legend results={results} letters={letters} withAnswers={hasShortAnswers(rows)} />
      <Grid numbers={asked(report)} rows={rows} marked letters={letters} onOpen={onOpen} />
    </section>
  );
}
