import { t } from "../../platform/words.ts";
import { mistakeName } from "../../puzzle/words.ts";
import type { MistakeName } from "../../rules/marking.ts";
import type { Result } from "./grid.ts";

interface MarkProps {
  result: Result;
  letter?: string;
  hint?: boolean;
}

/** Each result has its own shape. A wrong answer is a solid square, with its mistake's letter. */
export const Mark = ({ result, letter, hint }: MarkProps) => (
  <i class={`report-mark is-${result} ${hint ? "hinted" : ""}`} aria-hidden="true">
    {result === "wrong" && (letter ?? "×")}
  </i>
);

interface Props {
  results: Result[];
  letters?: Map<MistakeName, string>;
  /** The cells also show the lines that were chosen. */
  withAnswers?: boolean;
  withHints?: boolean;
}

/** A screen reader is told each cell in words, and needs no legend. */
export function Legend({ results, letters = new Map(), withAnswers, withHints }: Props) {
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
      {withHints && (
        <li>
          <Mark result="right" hint /> {t("puzzle.hinted")}
        </li>
      )}
      {withAnswers && <li class="report-short-legend">{t("report.shortAnswers")}</li>}
    </ul>
  );
}
