import { listOf, locale, t } from "../../platform/words.ts";
import type { ClassReport, ClassScore, Topic } from "../../protocol.gen.ts";
import { kindName, mistakeName } from "../../puzzle/words.ts";
import { asked, type Cell, whyNotCounted } from "./grid.ts";

/** More puzzles than this are counted, and not listed. */
const MOST_LISTED = 6;

/** "Right", or "Mistake: Wrong side". The live grid knows no mistakes. */
export const resultInWords = ({ result, mistake }: Cell) =>
  mistake ? t("report.wrongBy", { mistake: mistakeName(mistake) }) : t(`report.${result}`);

export const cellInWords = (cell: Cell) =>
  cell.hint ? `${resultInWords(cell)} (${t("puzzle.hinted")})` : resultInWords(cell);

export const scoreInWords = ({ right = 0, answers = 0 }: ClassScore) =>
  t("report.rightOf", { n: right, of: answers });

export const puzzleInWords = (n: number) => t("report.puzzle", { n });

/** Through `t`, which keeps a right-to-left name from reordering its neighbours. */
export const namesInWords = (names: string[]) =>
  names.map((name) => t("report.name", { name })).join(", ");

/** Which of the grid's columns are of which kind. */
export function kindsInWords(report: ClassReport): string {
  const { kinds } = report.settings;
  return kinds
    .flatMap((kind) => {
      const numbers = asked(report).filter((number) => report.puzzles[number - 1]?.kind === kind);
      if (!numbers.length) return [];
      return kinds.length > 1 ? `${kindName(kind)} (${numbers.join(", ")})` : kindName(kind);
    })
    .join(" · ");
}

/** Which of the grid's columns count for nothing, and why. */
export const notCountedInWords = (report: ClassReport): string[] =>
  (["skipped", "asking"] as const).flatMap((why) => {
    const numbers = asked(report).filter((number) => whyNotCounted(report, number) === why);
    return numbers.length ? t(`report.notCounted.${why}`, { numbers: numbers.join(", ") }) : [];
  });

/** It accounts for each of the grid's squares that have this mistake's letter. */
export function timesInWords({ times, puzzles, elsewhere }: Topic): string {
  const here = t(puzzles.length > MOST_LISTED ? "report.timesInMany" : "report.timesIn", {
    n: puzzles.length,
    times: t("report.times", { n: times }),
    numbers: listOf([...puzzles].sort((a, b) => a - b).map(String)),
  });
  if (!elsewhere) return here;
  return t("report.elsewhere", { here, times: t("report.times", { n: elsewhere }) });
}

export const dayInWords = (at: number) =>
  new Date(at).toLocaleDateString(locale, { day: "numeric", month: "long", year: "numeric" });
