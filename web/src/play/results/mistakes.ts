// The cards that someone might try again.

import { JUNIOR, WHOLE_GAME } from "../../rules/variant.ts";
import type { GameResult } from "./saved.ts";

export interface Mistake {
  card: string;
  /** What they made in the game. */
  points: number;
  best: number;
}

/** Those not yet mastered, the costliest first. A card from several games is judged by the latest. */
export function mistakesOf(results: GameResult[]): Mistake[] {
  const byCard = new Map<string, Mistake | undefined>();
  for (const result of [...results].sort((a, b) => b.playedAt - a.playedAt)) {
    result.cards.forEach((card, round) => {
      if (byCard.has(card)) return;
      const isOpen = result.mistakes.includes(round) && !result.mastered.includes(round);
      const [points = 0, best = 0] = [result.points[round], result.best[round]];
      byCard.set(card, isOpen ? { card, points, best } : undefined);
    });
  }
  return [...byCard.values()]
    .flatMap((mistake) => mistake ?? [])
    .sort((a, b) => b.best - b.points - (a.best - a.points));
}

/** A card is tried again as it was played. */
export const variantOfCard = (results: GameResult[], card: string) =>
  results.some(({ junior, cards }) => junior && cards.includes(card)) ? JUNIOR : WHOLE_GAME;

export const withMastered = (result: GameResult, card: string): GameResult => ({
  ...result,
  mastered: result.mistakes.filter(
    (round) => result.mastered.includes(round) || result.cards[round] === card,
  ),
});
