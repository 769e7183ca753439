// Who came where.

import { listOf, t } from "../../platform/words.ts";
import type { Player, Round } from "../../protocol.gen.ts";

/** Equal totals share a place, and the next place is left out: 1, 1, 3. */
export const placeOf = (total: number, players: { total: number }[]) =>
  1 + players.filter((other) => other.total > total).length;

/** The players with their places, the winners first. */
export const withPlaces = <P extends { total: number }>(players: P[]) =>
  players
    .map((player) => ({ ...player, place: placeOf(player.total, players) }))
    .sort((a, b) => a.place - b.place);

/** "2nd place". */
export const ordinal = (place: number) => t(`place.${place as 1 | 2 | 3 | 4 | 5 | 6}`);

/** Who won, said to whoever `isYou`. */
export function whoWon(winners: Player[], isYou: (seat: number) => boolean): string {
  const others = winners.filter(({ seat }) => !isYou(seat)).map(({ name }) => name);
  const you = others.length < winners.length;
  const alone = you ? "over.you" : "over.one";
  const shared = you ? "over.sharedYou" : "over.shared";
  return t(winners.length > 1 ? shared : alone, { names: listOf(others) });
}

/** What one seat scored in each round. */
export const pointsOf = (seat: number, rounds: Round[]) =>
  rounds.map(({ results }) => results.find((result) => result.seat === seat)?.points ?? 0);
