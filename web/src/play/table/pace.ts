// How a round's mirrors are shown on this device, and for how long.

import { savedGames } from "../../backend/savedGames.ts";
import { BRISK, SLOW, STEP, stepAt } from "../../card/steps.ts";
import { preferences } from "../../platform/preferences.ts";
import { type Mirror, TOGETHER } from "../round/mirrors.ts";
import type { Table } from "./table.ts";

const SLOW_ROUNDS = 2;
const SLOW_GAMES = 3;
const BEST_LINE_MS = 1500;
/** For each mirror: before the way on is offered, and before it may be taken for the reader. */
const GLANCE_MS = 300;
const READING_MS = 600;

/** Whether this is one of the first rounds of someone's first games. */
export function isLearning({ code, seats, state }: Pick<Table, "code" | "seats" | "state">) {
  const played = savedGames().filter(
    (game) => game.code !== code && (game.phase === "over" || game.round > SLOW_ROUNDS),
  );
  const early = (state?.last?.round ?? 0) <= SLOW_ROUNDS;
  return early && seats.length > 0 && played.length < SLOW_GAMES;
}

export const wantsOneByOne = (table: Table) => preferences().oneByOne || isLearning(table);

/** The ms of each step of each mirror. A best line that has just been seen is only recalled. */
export const oneByOne = (mirrors: Mirror[]) =>
  mirrors.flatMap(({ result, finder }) => {
    if (result) return SLOW;
    const unfolding = BRISK.slice(0, STEP.total).map((ms) => (finder ? 0 : ms));
    return [...unfolding, BEST_LINE_MS];
  });

/** The ms of each step. `cutShort`: another device or the podium may take the mirrors away. */
export const sideBySide = (mirrors: Mirror[], { cutShort }: { cutShort: boolean }) => [
  ...TOGETHER,
  mirrors.length * (cutShort ? READING_MS : GLANCE_MS),
];

/** Where a reveal has got to. */
export interface Moment {
  /** Which mirror has the screen. Side by side, all do. */
  index?: number;
  step: number;
  /** How many mirrors have shown their points. */
  told: number;
  /** The ms until the next step. */
  left: number;
}

export function momentOneByOne(durations: number[], elapsed: number): Moment | undefined {
  const at = stepAt(durations, elapsed);
  if (!at) return undefined;
  const index = Math.floor(at.step / SLOW.length);
  const step = at.step % SLOW.length;
  return { index, step, told: step === STEP.total ? index + 1 : index, left: at.left };
}

/** There is no sum to work out: all the points follow the image. */
export function momentSideBySide(
  durations: number[],
  elapsed: number,
  mirrors: number,
): Moment | undefined {
  const at = stepAt(durations, elapsed);
  if (!at) return undefined;
  return at.step < TOGETHER.length
    ? { ...at, told: 0 }
    : { ...at, step: STEP.total, told: mirrors };
}
