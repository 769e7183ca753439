// What a finished challenge leaves among this device's results.

import { isOfSeat, resultOf } from "../results/results.ts";
import type { GameResult } from "../results/saved.ts";
import type { Attempt } from "./attempts.ts";
import { type Challenge, type Move, roundsOf, totalOf } from "./challenge.ts";
import { pack } from "./link.ts";

/** A ghost blocks no line, so the run at `own` is judged as if nobody else had played. */
export function resultOfRun(challenge: Challenge, own: number, playedAt = 0): GameResult {
  const rounds = roundsOf(challenge);
  const players = challenge.runs.map((_, seat) => ({ seat, total: totalOf(rounds, seat) }));
  const alone = rounds.map((round) => ({
    ...round,
    results: round.results.filter(({ seat }) => seat === own),
  }));
  return resultOf(players, alone, own, playedAt);
}

/** The link of the same cards with no runs, as they are when dealt as an answer. */
export const dealtLink = (challenge: Challenge) => pack({ ...challenge, runs: [] });

/** Whether the challenger's run is this attempt at `dealtLink`. */
export function wasSetIn(challenge: Challenge, attempt: Attempt | null): boolean {
  const packed = (moves: Move[] = []) =>
    pack({ ...challenge, runs: [{ name: "", pawn: null, moves }] });
  return !!attempt && packed(attempt.moves) === packed(challenge.runs[0]?.moves);
}

/** The seat of an answered challenge that was played where `results` are kept. Its link cannot say. */
export function ownSeat(challenge: Challenge, results: GameResult[]): number | undefined {
  const { id } = resultOfRun(challenge, 1);
  if (results.some((result) => result.id === id)) return 1;
  const rounds = roundsOf(challenge);
  return results.some((result) => isOfSeat(result, rounds, 0)) ? 0 : undefined;
}
