// The cards that someone might try again.

import { showingOf } from "./results.ts";
import type { GameResult } from "./saved.ts";

export interface Mistake {
  card: string;
  /** What they made in the game. */
  points: number;
  best: number;
}

/**
 * Those not yet mastered, the costliest first. `results` has the latest game first, and a card that
 * came up in several is judged by the latest.
 */
export function mistakesOf(results: GameResult[], name: string): Mistake[] {
  const byCard = new Map<string, Mistake | undefined>();
  for (const result of results) {
    const own = showingOf(result, name);
    result.cards.forEach((card, round) => {
      if (!own || byCard.has(card)) return;
      const isOpen = own.mistakes.includes(round) && !own.mastered.includes(round);
      const [points = 0, best = 0] = [own.points[round], result.best[round]];
      byCard.set(card, isOpen ? { card, points, best } : undefined);
    });
  }
  return [...byCard.values()]
    .flatMap((mistake) => mistake ?? [])
    .sort((a, b) => b.best - b.points - (a.best - a.points));
}

/** The results, with the card mastered in every game where it was that person's mistake. */
export const withMastered = (results: GameResult[], name: string, card: string): GameResult[] =>
  results.map((result) => {
    const own = showingOf(result, name);
    if (!own) return result;
    const mastered = own.mistakes.filter(
      (round) => own.mastered.includes(round) || result.cards[round] === card,
    );
    const players = result.players.map((other) => (other === own ? { ...own, mastered } : other));
    return { ...result, players };
  });
