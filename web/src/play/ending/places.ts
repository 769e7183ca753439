// Who came where.

import type { Round } from "../../protocol.gen.ts";

/** Equal totals share a place, and the next place is left out: 1, 1, 3. */
export const placeOf = (total: number, players: { total: number }[]) =>
  1 + players.filter((other) => other.total > total).length;

/** The players with their places, the winners first. */
export const withPlaces = <P extends { total: number }>(players: P[]) =>
  players
    .map((player) => ({ ...player, place: placeOf(player.total, players) }))
    .sort((a, b) => a.place - b.place);

/** What one seat scored in each round. */
export const pointsOf = (seat: number, rounds: Round[]) =>
  rounds.map(({ results }) => results.find((result) => result.seat === seat)?.points ?? 0);
