// The report for a spreadsheet: a row a pupil. docs/programmers/formats.md lists the columns.

import type { Row } from "../../platform/csv.ts";
import { locale, t } from "../../platform/words.ts";
import type { ClassReport, Puzzle, ReportedPupil } from "../../protocol.gen.ts";
import { answerInWords, kindName, mistakeName } from "../../puzzle/words.ts";
import { asked, byName, cellOf, hasHints, whyNotCounted } from "./grid.ts";

const MARKS = { right: 1, wrong: 0, given: null, none: null, skipped: null };

/** The marks come side by side, to be pasted into a mark book; then each answer and its mistake; then any hints. */
export function spreadsheet(report: ClassReport): Row[] {
  const columns = asked(report).map((n) => ({ n, puzzle: report.puzzles[n - 1] as Puzzle }));
  const withHints = hasHints(report);
  const markHead = (n: number, { kind }: Puzzle) => {
    const column = t("report.column.mark", { n, kind: kindName(kind) });
    const why = whyNotCounted(report, n);
    return why ? t(`report.column.${why}`, { column }) : column;
  };
  const head = [
    ...(["pupil", "right", "answered", "commonest"] as const).map((name) => t(`report.${name}`)),
    ...columns.map(({ n, puzzle }) => markHead(n, puzzle)),
    ...columns.flatMap(({ n }) => [
      t("report.column.answer", { n }),
      t("report.column.mistake", { n }),
    ]),
    ...(withHints ? columns.map(({ n }) => t("report.column.hint", { n })) : []),
  ];
  const rowOf = (pupil: ReportedPupil): Row => {
    const cells = columns.map(({ n, puzzle }) => ({ puzzle, ...cellOf(report, pupil, n) }));
    return [
      pupil.name,
      pupil.score.right ?? 0,
      pupil.score.answers ?? 0,
      pupil.mistake && mistakeName(pupil.mistake),
      ...cells.map(({ result }) => MARKS[result]),
      ...cells.flatMap(({ puzzle, result, answer, mistake = null }) => [
        answer ? answerInWords(puzzle, answer) : null,
        result === "wrong" ? mistakeName(mistake) : null,
      ]),
      ...(withHints ? cells.map(({ answer, hint }) => (answer ? Number(!!hint) : null)) : []),
    ];
  };
  return [head, ...byName(report.pupils, locale).map(rowOf)];
}
