// Puzzles in words: sentences for the child, and short names for a teacher's lists and reports.

import { pointsInWords, viewInWords } from "../card/words.ts";
import { listOf, t, type Word } from "../platform/words.ts";
import type { Item, Line, Puzzle, Question } from "../protocol.gen.ts";
import type { Ball, Point } from "../rules/card.ts";
import type { Kind, MistakeName } from "../rules/marking.ts";
import { ballsOf, linesOf, viewOf } from "./figure.ts";
import type { Drawing, Hint, Wrong } from "./kinds/kind.ts";
import { kindOf } from "./kinds.ts";
import { TO_CLASS } from "./toClass.ts";

export const kindName = (kind: Kind) => t(kindOf({ kind }).name);

/** A few words. Null is a wrong answer of no known kind. */
export const mistakeName = (name: MistakeName | null) => t(`puzzle.mistake.${name ?? "unknown"}`);

export const goalInWords = ({ points }: Question) => t("points", { n: points ?? 0 });

export const taskInWords = (question: Question) =>
  t(`puzzle.task.${kindOf(question).task(question)}`, { points: goalInWords(question) });

/** Rows and columns count from the first in which a ball may stand: the rim, behind a mirror. */
export function placeInWords(question: Question, [x, y]: Point): string {
  const rim = viewOf(question) ? 1 : 0;
  return t("puzzle.place", { row: y + rim, column: x + rim });
}

export const ballName = ({ outline }: Question, { colour }: Pick<Ball, "colour">) =>
  t(outline ? "puzzle.corner" : `puzzle.ball.${colour}`);

export const ballInWords = (question: Question, ball: Ball) =>
  `${ballName(question, ball)} (${placeInWords(question, ball.at)})`;

/** Row by row, as a page is read. */
export const ballsInWords = (question: Question, all: Ball[]) =>
  [...all]
    .sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0])
    .map((ball) => ballInWords(question, ball))
    .join("; ");

export const linesInWords = (lines: Line[]) =>
  t("puzzle.lines", {
    n: lines.length,
    lines: listOf([...lines].sort((a, b) => a - b).map(String)),
  });

/** A player's answer, or a puzzle's whole key. */
export function answerInWords(question: Question, answer: Item[]): string {
  const { none = "puzzle.none", takes, missed } = kindOf(question);
  if (!answer.length) return t(none);
  if (takes === "lines") return linesInWords(linesOf(answer));
  const each = answer.flatMap((item) => {
    const view = viewOf(item);
    return view ? viewInWords(view) : ballsOf([item]).map((ball) => ballInWords(question, ball));
  });
  return missed ? listOf(each) : each.reduce((one, other) => t("puzzle.or", { one, other }));
}

export const hintInWords = ({ card }: Question, { word, view, lit }: Hint) =>
  t(word, { points: pointsInWords(card, view), line: view.line, lines: listOf(lit.map(String)) });

/** What a sentence may say of a drawing. */
export function fieldsOf({ card }: Question, drawing: Drawing): Record<string, string | number> {
  if (drawing.as === "fold") {
    const { line, lines = [] } = drawing;
    return { line, n: lines.length, lines: linesInWords(lines) };
  }
  if (drawing.as !== "mirror") return {};
  const { view } = drawing;
  const side = t(`facing.${view.facing}`).toLowerCase();
  return { line: view.line, side, points: pointsInWords(card, view) };
}

/** Why a wrong answer is wrong, beside the drawing that shows it. */
export function reasonInWords(
  puzzle: Puzzle,
  { answer, mistake }: Wrong,
  drawing: Drawing,
  toClass = false,
): string {
  const { reasons, scored } = kindOf(puzzle);
  const fields = { ...fieldsOf(puzzle, drawing), goal: puzzle.points ?? 0 };
  const say = (word: Word) => t((toClass && TO_CLASS[word]) || word, fields);
  if (!answer.length && reasons.none) return say(reasons.none);
  const reason = say(reasons[mistake ?? "unknown"] ?? reasons.unknown);
  return scored && answer.length ? `${say(scored)} ${reason}` : reason;
}
