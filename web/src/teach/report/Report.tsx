import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fileName } from "../../decks/file.ts";
import { csvFile } from "../../platform/csv.ts";
import { download } from "../../platform/download.ts";
import { locale, t } from "../../platform/words.ts";
import type { ClassReport } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { usePrintable } from "../../ui/usePrintable.ts";
import type { Chosen } from "../desk/pieces.ts";
import { Again } from "./Again.tsx";
import { Details } from "./Details.tsx";
import { Grid, hasShortAnswers } from "./Grid.tsx";
import { asked, countOf, hasHints, lettered, type Place, reportRows } from "./grid.ts";
import { Legend } from "./Mark.tsx";
import { NeedsHelp } from "./NeedsHelp.tsx";
import { spreadsheet } from "./spreadsheet.ts";
import { type SectionProps, TeachNext } from "./TeachNext.tsx";
import { kindsInWords, notCountedInWords } from "./words.ts";
import "./report.css";
import "./print.css";

interface Props {
  /** Missing while it is on its way. */
  report?: ClassReport;
  problem: string;
  back: string;
  /** A class's, for the spreadsheet's name. */
  code?: string;
  /** What tells this report from another, such as its day. */
  facts: string[];
  /** It is shown uncovered, so it must name no pupil. */
  above?: ComponentChildren;
  /** How the puzzles were chosen, if that is known. */
  chosen?: Chosen;
  /** They come last, and are covered too. */
  children: ComponentChildren;
}

/** It always opens covered: Back, a reload or a clicker may bring it up on the projector. */
export function Report({ report, problem, back, above, children, ...rest }: Props) {
  const [shown, setShown] = useState(false);
  usePrintable();
  useEffect(() => {
    // A browser may bring the whole page back as it was left.
    const cover = () => setShown(false);
    addEventListener("pagehide", cover);
    return () => removeEventListener("pagehide", cover);
  }, []);
  return (
    <Page title={t(shown ? "report.title" : "report.private")} back={back} class="report">
      <div class="on-screen report-trouble">
        <Problem>{problem}</Problem>
      </div>
      {above}
      {!shown && (
        <div class="panel stack report-cover">
          <p>{t("report.warning")}</p>
          <Button kind="primary" onClick={() => setShown(true)}>
            {t("report.show")}
          </Button>
        </div>
      )}
      {shown && !report && !problem && <p role="status">{t("report.loading")}</p>}
      {shown && report && <Contents {...rest} report={report} onHide={() => setShown(false)} />}
      {shown && children}
    </Page>
  );
}

type ContentsProps = Pick<Props, "code" | "facts" | "chosen"> & {
  report: ClassReport;
  onHide(): void;
};

function Contents({ report, code = "", facts, chosen, onHide }: ContentsProps) {
  const [place, onOpen] = useState<Place>();
  const { settings, pupils, score, missed } = report;
  const name = pupils.find(({ pupil }) => pupil === place?.pupil)?.name;
  const save = () =>
    download(csvFile(spreadsheet(report)), fileName([settings.title, code], "csv"));
  return (
    <>
      <Summary facts={facts} report={report} />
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
          {missed.length > 0 && <Again report={report} chosen={chosen} />}
        </>
      ) : (
        <p>{t("report.empty")}</p>
      )}
      {pupils.length > 0 && <Everyone report={report} onOpen={onOpen} />}
      {place && <Details {...{ place, name, report }} onClose={() => onOpen(undefined)} />}
    </>
  );
}

function Summary({ facts, report }: { facts: string[]; report: ClassReport }) {
  const { settings, pupils, score, phase } = report;
  const all = [
    ...facts,
    t("report.pupils", { n: pupils.length }),
    t("report.puzzles", { n: asked(report).length }),
    score.answers && t("report.classRight", { n: score.right ?? 0, of: score.answers }),
    phase !== "over" && t("report.open"),
  ];
  return (
    <p class="report-summary">
      {settings.title && <bdi>{settings.title}</bdi>}{" "}
      <small>{all.filter(Boolean).join(" · ")}</small>
    </p>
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
      <Legend
        {...{ results, letters }}
        withAnswers={hasShortAnswers(rows)}
        withHints={hasHints(report)}
      />
      <Grid numbers={asked(report)} rows={rows} marked letters={letters} onOpen={onOpen} />
    </section>
  );
}
