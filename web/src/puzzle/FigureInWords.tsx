import { useVariant } from "../card/variant.ts";
import { t } from "../platform/words.ts";
import type { Line, Question } from "../protocol.gen.ts";
import { balls, PLACES, type Point } from "../rules/card.ts";
import { depth } from "../rules/mirror.ts";
import { flapOf, outlineOf, viewOf } from "./figure.ts";
import { ballsInWords, placeInWords } from "./words.ts";

/** The first and last places on a line, of those that this kind of puzzle numbers. */
function course(question: Question, line: Line) {
  const counts = (at: Point) => viewOf(question) || at.every((n) => n > 0 && n < 6);
  const places = PLACES.filter((at) => counts(at) && !depth(flapOf(line), at));
  const [from = "", ...rest] = places.map((at) => placeInWords(question, at));
  return { line, from, to: rest.pop() ?? "" };
}

/** For a screen reader: the balls or the corners, and where the mirror or each line runs. */
export function FigureInWords({ question, offered }: { question: Question; offered?: Line[] }) {
  const { lines } = useVariant();
  const [outline, view] = [outlineOf(question), viewOf(question)];
  const parts = outline
    ? outline.map((at) => placeInWords(question, at)).join("; ")
    : ballsInWords(question, balls(question.card));
  return (
    <div class="unseen">
      <p>{t(outline ? "puzzle.told.outline" : "puzzle.told.balls", { parts })}</p>
      {view ? (
        <p>{t("puzzle.told.mirror", course(question, view.line))}</p>
      ) : (
        <ul>
          {(offered ?? lines).map((line) => (
            <li key={line}>{t("puzzle.told.line", course(question, line))}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
