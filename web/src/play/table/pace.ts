// How a round's mirrors are shown on this device, and for how long.

import { savedGames } from "../../backend/savedGames.ts";
import { BRISK, SLOW, STEP } from "../../card/steps.ts";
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
  mirrors.flatMap(({ result, finder }) =>
    result ? SLOW : BRISK.map((ms, step) => (step === STEP.total ? BEST_LINE_MS : finder ? 0 : ms)),
  );

/** The ms of each step. `cutShort`: it is not this reader who says when the mirrors go. */
export const sideBySide = (mirrors: Mirror[], { cutShort }: { cutShort: boolean }) => [
  ...TOGETHER,
  mirrors.length * (cutShort ? READING_MS : GLANCE_MS),
];
