// A run of puzzles, and the attempt at each: what every way to practise shares. No DOM.

import type { Spot } from "../card/shapes.ts";
import type { Item, Puzzle } from "../protocol.gen.ts";
import type { Colour } from "../rules/card.ts";
import { includes } from "../rules/marking.ts";
import { isSameAnswer, kindOf, mark } from "./kinds.ts";

/** An answer in the making. */
export interface Draft {
  items: Item[];
  /** The player says that there is no mirror, or no axis. */
  none?: boolean;
  /** The number that holds the pawn. */
  spot?: Spot;
  /** The colour in hand, if the player chose it. */
  colour?: Colour;
}

export interface Attempt {
  /** Those that were checked, in order. No two are the same. */
  answers: Item[][];
  hints: number;
  /** What is on the board, and then each earlier step, for Undo. */
  drafts: Draft[];
  /** The answer whose explanation is on screen. */
  explained?: Item[];
  /** `missed`: the tries ran out. `shown`: the player asked for the key. */
  end?: "solved" | "missed" | "shown";
}

export const UNTRIED: Attempt = { answers: [], hints: 0, drafts: [] };

/** An answer that was given before is explained again, and costs no try. */
export function withAnswer(
  attempt: Attempt,
  puzzle: Puzzle,
  answer: Item[],
  tries = Infinity,
): Attempt {
  const isNew = !attempt.answers.some((given) => isSameAnswer(given, answer));
  const answers = isNew ? [...attempt.answers, answer] : attempt.answers;
  const checked = { ...attempt, answers, explained: answer, drafts: [] };
  if (mark(puzzle, answer).right) return { ...checked, end: "solved" };
  return answers.length < tries ? checked : { ...checked, end: "missed" };
}

/** Nothing that was refused stays on the board. The good parts of an answer need not be made again. */
export function tryingAgain({ explained = [], ...attempt }: Attempt, puzzle: Puzzle): Attempt {
  const good = explained.filter((item) => kindOf(puzzle).missed && includes(puzzle.answer, item));
  return { ...attempt, drafts: good.length ? [{ items: good }] : [] };
}

export interface Run {
  puzzles: Puzzle[];
  /** One for each puzzle that was reached. The last is in hand, unless the run is finished. */
  attempts: Attempt[];
  /** By `clockTime`. */
  endsAt?: number;
  /** The player's best score against the clock when the run began. */
  toBeat?: number;
}

/** Goes on through a reload. While the page is open, a change of the device's clock does not move it. */
export const clockTime = () => performance.timeOrigin + performance.now();

export const runOf = (puzzles: Puzzle[], endsAt?: number): Run => ({
  puzzles,
  attempts: [UNTRIED],
  endsAt,
});

export const puzzleInHand = ({ puzzles, attempts }: Run) => puzzles[attempts.length - 1];

export const isFinished = (run: Run) =>
  run.endsAt === undefined ? !puzzleInHand(run) : clockTime() >= run.endsAt;

export const withAttempt = (run: Run, attempt: Attempt): Run => ({
  ...run,
  attempts: [...run.attempts.slice(0, -1), attempt],
});

/** Goes on to the next puzzle, after adding any `more`. */
export const advanced = (run: Run, ...more: Puzzle[]): Run => ({
  ...run,
  puzzles: [...run.puzzles, ...more],
  attempts: [...run.attempts, UNTRIED],
});

/** Only a first answer counts. Null is none. */
export interface Result {
  number: number;
  puzzle: Puzzle;
  answer: Item[] | null;
  hinted?: boolean;
}

export const resultsOf = ({ puzzles, attempts }: Run): Result[] =>
  puzzles.flatMap((puzzle, n) => {
    const { answers, hints } = attempts[n] ?? UNTRIED;
    return answers[0] ? { number: n + 1, puzzle, answer: answers[0], hinted: hints > 0 } : [];
  });

export const isRight = ({ puzzle, answer }: Pick<Result, "puzzle" | "answer">) =>
  !!answer && mark(puzzle, answer).right;
