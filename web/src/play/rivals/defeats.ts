import { sharesOf } from "../results/results.ts";
import type { GameResult } from "../results/saved.ts";

/** Of the cards' best scores. The first rival makes about 55. */
const HEAVY_UNDER_PERCENT = 40;

const isHeavyDefeat = (result: GameResult) =>
  result.place > 1 && sharesOf([result]).some(({ percent }) => percent < HEAVY_UNDER_PERCENT);

/** Whether someone's last two games against one opponent were both heavy defeats. */
export function isStruggling(results: GameResult[]): boolean {
  const duels = results.filter(({ seats, challenge }) => seats === 2 && !challenge);
  const lastTwo = duels.sort((a, b) => a.playedAt - b.playedAt).slice(-2);
  return lastTwo.length === 2 && lastTwo.every(isHeavyDefeat);
}
