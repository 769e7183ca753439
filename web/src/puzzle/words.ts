// Puzzles in words: sentences for the child, and short names for a teacher's lists and reports.

import { pointsInWords, viewInWords } from "../card/words.ts";
import { listOf, t, type Word } from "../platform/words.ts";
import type { Item, Line, Puzzle, Question } from "../protocol.gen.ts";
import type { Ball, Point } from "../rules/card.ts";
import { type Kind, type MistakeName, mark } from "../rules/marking.ts";
import { ballsOf, isCounted, linesOf, viewOf } from "./figure.ts";
import { REASONS, TO_CLASS } from "./reasons.ts";

export const kindName = (kind: Kind) => t(`puzzle.kind.${kind}`);

/** A few words. Null is a wrong answer of no known kind. */
export const mistakeName = (name: MistakeName | null) => t(`puzzle.mistake.${name ?? "unknown"}`);

export function taskInWords({ kind, points, outline }: Question): string {
  if (kind === "image" && outline) return t("puzzle.task.outline");
  return t(`puzzle.task.${kind}`, { points: t("points", { n: points ?? 0 }) });
}

/** Rows and columns count from the first in which a ball may stand: the rim, only for `image`. */
export function placeInWords({ kind }: Question, [x, y]: Point): string {
  const rim = Number(kind === "image");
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
  const { kind } = question;
  if (!answer.length) {
    return t(kind === "axes" || kind === "picture" ? `puzzle.none.${kind}` : "puzzle.none");
  }
  if (kind === "axes") return linesInWords(linesOf(answer));
  const each = answer.flatMap((item) => {
    const view = viewOf(item);
    return view ? viewInWords(view) : ballsOf([item]).map((ball) => ballInWords(question, ball));
  });
  return kind === "image"
    ? listOf(each)
    : each.reduce((one, other) => t("puzzle.or", { one, other }));
}

/** Why a wrong answer is wrong. `line` is the one that is shown. */
export function reasonInWords(
  puzzle: Puzzle,
  answer: Item[],
  line?: Line,
  toClass = false,
): string {
  const say = (word: Word, fields = {}) => t((toClass && TO_CLASS[word]) || word, fields);
  const { kind, card, points } = puzzle;
  const { mistake } = mark(puzzle, answer);
  if (kind === "axes" && !answer.length) return say("puzzle.why.hasAxis");
  const reason = say(REASONS[kind][mistake ?? "unknown"] ?? REASONS[kind].unknown, {
    line: line ?? "",
  });
  const view = isCounted(puzzle) && viewOf(answer[0]);
  if (!view) return reason;
  const fields = { points: pointsInWords(card, view), goal: points ?? 0 };
  return `${say(kind === "target" ? "puzzle.scoresInstead" : "puzzle.scores", fields)} ${reason}`;
}
