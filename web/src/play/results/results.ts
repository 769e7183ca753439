// A game's result, and what is worked out from many.

import { sum } from "../../card/steps.ts";
import { crc32 } from "../../platform/crc32.ts";
import type { Player, Round } from "../../protocol.gen.ts";
import { placeOf } from "../ending/places.ts";
import { inAll, judge } from "./losses.ts";
import type { GameResult, Showing } from "./saved.ts";

export function resultOf(
  players: Pick<Player, "seat" | "name" | "total">[],
  rounds: Round[],
  ownSeats: number[],
  playedAt: number,
): GameResult {
  const verdicts = rounds.map(judge);
  const moves = rounds.map(({ card, results }) => [
    card,
    results.map(({ seat, line, facing, reaction_ms }) => [seat, line, facing, reaction_ms]),
  ]);
  const showing = ({ seat, name, total }: (typeof players)[number]): Showing => {
    const own = verdicts.flat().filter((verdict) => verdict.seat === seat);
    return {
      name,
      place: placeOf(total, players),
      total,
      points: own.map(({ points }) => points),
      mistakes: own.flatMap(({ free, points }, round) => (points < free.points ? [round] : [])),
      mastered: [],
    };
  };
  return {
    id: crc32(JSON.stringify(moves)),
    playedAt,
    seats: players.length,
    cards: rounds.map(({ card }) => card),
    best: verdicts.map(([first]) => (first ? first.points + inAll(first.lost) : 0)),
    players: players.filter(({ seat }) => ownSeats.includes(seat)).map(showing),
  };
}

/** Whether `result` is of one person on this device, who had these cards and that seat's points. */
export function playedAlone(
  { cards, players }: GameResult,
  rounds: Round[],
  seat: number,
): boolean {
  const points = rounds.map(({ results }) => results.find((each) => each.seat === seat)?.points);
  const sameCards = `${cards}` === `${rounds.map(({ card }) => card)}`;
  return sameCards && players.length === 1 && `${players[0]?.points}` === `${points}`;
}

const KEPT = 500;

/** Both lists in one, the latest first. A game in both is as `here` has it, with all that was mastered. */
export function merged(here: GameResult[], more: GameResult[]): GameResult[] {
  const byId = new Map(here.map((result) => [result.id, result]));
  for (const result of more) {
    const own = byId.get(result.id) ?? result;
    const players = own.players.map((player) => {
      const { mastered = [] } = showingOf(result, player.name) ?? {};
      const isMastered = (round: number) => [...player.mastered, ...mastered].includes(round);
      return { ...player, mastered: player.mistakes.filter(isMastered) };
    });
    // Each device has only its own players of a game that they played apart.
    const others = result.players.filter(({ name }) => !showingOf(own, name));
    byId.set(result.id, { ...own, players: [...players, ...others] });
  }
  return [...byId.values()].sort((a, b) => b.playedAt - a.playedAt).slice(0, KEPT);
}

const plain = (name: string) => name.normalize("NFKC").toLowerCase();

/** A nickname is all that tells one person from another. */
export const showingOf = ({ players }: GameResult, name: string) =>
  players.find((player) => plain(player.name) === plain(name));

/** Everyone who has played on this device, the latest first. */
export function peopleOf(results: GameResult[]): string[] {
  const people = new Map<string, string>();
  for (const { name } of results.flatMap(({ players }) => players)) {
    if (!people.has(plain(name))) people.set(plain(name), name);
  }
  return [...people.values()];
}

export interface Share {
  playedAt: number;
  /** Points earned, as a percentage of the cards' best scores. A loss counts as 0. */
  percent: number;
}

/** Someone's games, the oldest first. Cards on which nothing could be won have no share. */
export const sharesOf = (results: GameResult[], name: string): Share[] =>
  results
    .flatMap((result) => {
      const own = showingOf(result, name);
      // Placing no pawn scores 0, so no card's best is less.
      const best = sum(result.best.map((points) => Math.max(points, 0)));
      if (!own || !best) return [];
      const percent = Math.round((100 * Math.max(sum(own.points), 0)) / best);
      return [{ playedAt: result.playedAt, percent }];
    })
    .reverse();

const COMPARED = 5;

/** The mean of the last few games, and of as many before them. One game against one says little. */
export function trendOf(
  shares: Share[],
): { games: number; now: number; before: number } | undefined {
  const games = Math.min(COMPARED, Math.floor(shares.length / 2));
  if (games < 2) return undefined;
  const mean = (some: Share[]) => Math.round(sum(some.map(({ percent }) => percent)) / games);
  return { games, now: mean(shares.slice(-games)), before: mean(shares.slice(-2 * games, -games)) };
}
