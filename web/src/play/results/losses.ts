// Why each score fell short of its card's best.

import { sum } from "../../card/steps.ts";
import type { Line, Result, Round } from "../../protocol.gen.ts";
import { type Ranked, rank } from "../../rules/score.ts";

export const CAUSES = ["speed", "line", "facing"] as const;
type Cause = (typeof CAUSES)[number];
/** The three add up to the card's best, less the points scored. */
type Losses = Record<Cause, number>;

export interface Verdict extends Result {
  round: number;
  /** The best line that no earlier pawn held. Among equals, the player's own. */
  free: Ranked;
  lost: Losses;
}

export const inAll = (lost: Losses) => lost.speed + lost.line + lost.facing;

/** A verdict for each result, in claim order. */
export function judge({ round, card, results }: Round, lines?: readonly Line[]): Verdict[] {
  const ranked = rank(card, lines);
  const best = ranked[0].points;
  return results.map((result, place) => {
    const earlier = results.slice(0, place).map(({ line }) => line);
    const first = ranked.find(({ line }) => !earlier.includes(line)) as Ranked;
    const own = ranked.find(({ line }) => line === result.line);
    const free = own?.points === first.points ? own : first;
    // With no pawn there was no choice to get wrong.
    const lost = own
      ? {
          speed: best - free.points,
          line: free.points - own.points,
          facing: own.points - result.points,
        }
      : { speed: best - result.points, line: 0, facing: 0 };
    return { ...result, round, free, lost };
  });
}

/** One player's game, from their verdicts. */
export function summarise(verdicts: Verdict[]) {
  const total = (cause: Cause) => sum(verdicts.map(({ lost }) => lost[cause]));
  const costly = verdicts.filter(({ lost }) => inAll(lost) > 0);
  return {
    lost: { speed: total("speed"), line: total("line"), facing: total("facing") },
    /** Rounds in which they took the best that was still free. */
    found: verdicts.filter(({ line, lost }) => line && !lost.line && !lost.facing).length,
    costliest: costly.sort((a, b) => inAll(b.lost) - inAll(a.lost))[0]?.round,
  };
}
