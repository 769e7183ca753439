// How hard the next card is.

export const TOP_LEVEL = 13;
const RUNGS_A_LEVEL = 2;
const HOT_RUN = 3;

export type Outcome = "solved" | "helped" | "missed";

export interface Climb {
  rung: number;
  /** Cards solved in a row, with no hint. */
  run: number;
  solved: number;
}

export const levelOf = ({ rung }: Climb) => Math.floor(rung / RUNGS_A_LEVEL) + 1;
export const ballsAt = (level: number) => Math.min(level, TOP_LEVEL) + 5;

/** A miss undoes two successes, so the level settles where most cards are solved. */
export function climb({ rung, run, solved }: Climb, outcome: Outcome): Climb {
  const step = { solved: run + 1 >= HOT_RUN ? 2 : 1, helped: 0, missed: -2 }[outcome];
  return {
    rung: Math.min(Math.max(rung + step, 0), TOP_LEVEL * RUNGS_A_LEVEL - 1),
    run: outcome === "solved" ? run + 1 : 0,
    solved: solved + Number(outcome !== "missed"),
  };
}
