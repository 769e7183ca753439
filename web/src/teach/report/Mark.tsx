import { t } from "../../platform/words.ts";
import { mistakeName } from "../../puzzle/words.ts";
import type { MistakeName } from "../../rules/marking.ts";
import type { Result } from "./grid.ts";

/** Each result has its own shape. A wrong answer is a solid square, with its mistake's letter. */
export const Mark = ({ result, letter }: { result: Result; letter?: string }) => (
  <i class={`report-mark is-${result}`} aria-hidden="true">
    {result === "wrong" && (letter ?? "×")}
  </i>
);

interface Props {
  results: Result[];
  letters?: Map<MistakeName, string>;
  /** The cells also show the lines that were chosen. */
  withAnswers?: boolean;
}

/** A screen reader is told each cell in words, and needs no legend. */
export function Legend({ results, letters = new Map(), withAnswers }: Props) {
  const nameOf = (result: Result) => {
    if (result === "given" && results.includes("right")) return t("report.unmarked");
    return result === "wrong" && letters.size ? mistakeName(null) : t(`report.${result}`);
  };
  return (
    <ul class="report-legend wrap" aria-hidden="true">
      {results.flatMap((result) => [
        ...(result === "wrong" ? [...letters] : []).map(([name, letter]) => (
          <li key={name}>
            <Mark result="wrong" letter={letter} /> {mistakeName(name)}
          </li>
        )),
        <li key={result}>
          <Mark result={result} /> {nameOf(result)}
        </li>,
      ])}
      {withAnswers && <li class="report-short-legend">{t("report.shortAnswers")}</li>}
    </ul>
  );
}
