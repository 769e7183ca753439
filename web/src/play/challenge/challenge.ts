// A challenge: some cards, and how up to two people played them.

import type { PawnStyle, Result, Round, Settings } from "../../protocol.gen.ts";
import type { View } from "../../rules/mirror.ts";
import { count } from "../../rules/score.ts";

/** One player's round. It is null if they placed no pawn. */
export type Move = (View & Pick<Result, "reaction_ms" | "by_lot">) | null;

export interface Run {
  /** Empty if they gave none. */
  name: string;
  /** Null if they chose none. */
  pawn: PawnStyle | null;
  moves: Move[];
}

export interface Challenge {
  deck: Settings["deck"];
  cards: string[];
  /** None for cards that have just been dealt; then the challenger's; then also the friend's. */
  runs: Run[];
}

/** One seat's part in a finished game. */
export function challengeFrom(
  deck: Settings["deck"],
  rounds: Round[],
  seat: number,
  player: Omit<Run, "moves">,
): Challenge {
  const moves = rounds.map(({ results }): Move => {
    const result = results.find((result) => result.seat === seat);
    if (!result?.line || !result.facing) return null;
    const { line, facing, reaction_ms, by_lot } = result;
    return { line, facing, reaction_ms, by_lot };
  });
  return { deck, cards: rounds.map(({ card }) => card), runs: [{ ...player, moves }] };
}

const NO_PAWN = { line: null, facing: null, points: 0, reaction_ms: null, by_lot: false };

/** Quickest first, then pawns with no time, then no pawn. */
function place({ line, reaction_ms }: Result): number {
  if (!line) return Number.MAX_SAFE_INTEGER;
  return reaction_ms ?? Number.MAX_SAFE_INTEGER - 1;
}

/** The rounds that everyone has played, as a table records them. A run's seat is its index. */
export function roundsOf({ cards, runs }: Challenge): Round[] {
  const played = Math.min(...runs.map(({ moves }) => moves.length));
  return cards.slice(0, played).map((card, index) => {
    const results = runs.map(({ moves }, seat): Result => {
      const move = moves[index];
      return move ? { seat, ...move, points: count(card, move).points } : { seat, ...NO_PAWN };
    });
    return { round: index + 1, card, results: results.sort((a, b) => place(a) - place(b)) };
  });
}

export const totalOf = (rounds: Round[], seat: number) =>
  rounds
    .flatMap(({ results }) => results)
    .reduce((total, result) => total + (result.seat === seat ? result.points : 0), 0);
