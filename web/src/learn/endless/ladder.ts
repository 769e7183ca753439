// How hard the next puzzle is, where the level follows the player or the clock.

const RUNGS_A_LEVEL = 2;
const HOT_RUN = 3;

export type Outcome = "solved" | "helped" | "missed";

export interface Climb {
  rung: number;
  /** Puzzles solved in a row, with no hint. */
  run: number;
}

export const levelAt = (rung: number, top: number) =>
  Math.min(Math.floor(rung / RUNGS_A_LEVEL) + 1, top);

/** A miss undoes two successes, so the level settles where most puzzles are solved. */
export function climb({ rung, run }: Climb, outcome: Outcome, top: number): Climb {
  const step = { solved: run + 1 >= HOT_RUN ? 2 : 1, helped: 0, missed: -2 }[outcome];
  return {
    rung: Math.min(Math.max(rung + step, 0), top * RUNGS_A_LEVEL - 1),
    run: outcome === "solved" ? run + 1 : 0,
  };
}
