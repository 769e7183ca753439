// What a finished challenge leaves among a profile's results.

import type { Profile } from "../../profile/profiles.ts";
import { resultOf } from "../results/results.ts";
import type { GameResult } from "../results/saved.ts";
import type { Attempt } from "./attempts.ts";
import { type Challenge, roundsOf, totalOf } from "./challenge.ts";
import { pack } from "./link.ts";

/** The challenge with a profile's run added, as far as that has got. */
export function withAttempt(challenge: Challenge, { moves }: Attempt, profile: Profile): Challenge {
  const { name, pawn = null } = profile;
  return { ...challenge, runs: [...challenge.runs, { name, pawn, moves }] };
}

/** A ghost blocks no line, so the run at `own` is judged as if nobody else had played. */
export function resultOfRun(challenge: Challenge, own: number, playedAt = 0): GameResult {
  const rounds = roundsOf(challenge);
  const players = challenge.runs.map((_, seat) => ({ seat, total: totalOf(rounds, seat) }));
  const alone = rounds.map((round) => ({
    ...round,
    results: round.results.filter(({ seat }) => seat === own),
  }));
  // The link of one run would challenge its own player, whose attempt is kept under the bare cards.
  const link = pack(players.length > 1 ? challenge : { ...challenge, runs: [] });
  return { ...resultOf(players, alone, own, playedAt, challenge), challenge: link };
}
