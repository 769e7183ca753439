// A game's result, and what is worked out from many.

import { sum } from "../../card/steps.ts";
import { crc32 } from "../../platform/crc32.ts";
import type { Player, Round, Settings } from "../../protocol.gen.ts";
import { juniorMark, variantOf } from "../../rules/variant.ts";
import { placeOf } from "../ending/places.ts";
import { type Helped, helpMark } from "../players/help.ts";
import { inAll, judge } from "./losses.ts";
import type { GameResult } from "./saved.ts";

/** The same for every copy of a game. */
export function resultId(rounds: Round[]): string {
  const moves = rounds.map(({ card, results }) => [
    card,
    results.map(({ seat, line, facing, reaction_ms }) => [seat, line, facing, reaction_ms]),
  ]);
  return crc32(JSON.stringify(moves));
}

/** How the player at `seat` did. */
export function resultOf(
  players: (Pick<Player, "seat" | "total"> & Helped)[],
  rounds: Round[],
  seat: number,
  playedAt: number,
  settings: Pick<Settings, "deck">,
): GameResult {
  const { lines } = variantOf(settings);
  const verdicts = rounds.map((round) => judge(round, lines));
  const own = verdicts.flat().filter((verdict) => verdict.seat === seat);
  const total = players.find((player) => player.seat === seat)?.total ?? 0;
  return {
    id: resultId(rounds),
    playedAt,
    seats: players.length,
    cards: rounds.map(({ card }) => card),
    best: verdicts.map(([first]) => (first ? first.points + inAll(first.lost) : 0)),
    place: placeOf(total, players),
    total,
    points: own.map(({ points }) => points),
    mistakes: own.flatMap(({ free, points }, round) => (points < free.points ? [round] : [])),
    mastered: [],
    ...juniorMark(settings),
    ...helpMark(players),
  };
}

/** Whether `result` has these cards and that seat's points. */
export function isOfSeat(result: GameResult, rounds: Round[], seat: number): boolean {
  const points = rounds.map(({ results }) => results.find((each) => each.seat === seat)?.points);
  const cards = rounds.map(({ card }) => card);
  return `${result.cards}` === `${cards}` && `${result.points}` === `${points}`;
}

export interface Share {
  playedAt: number;
  /** Points earned, as a percentage of the cards' best scores. A loss counts as 0. */
  percent: number;
}

/** Someone's games, the oldest first. Cards on which nothing could be won have no share. */
export const sharesOf = (results: GameResult[]): Share[] =>
  results
    .flatMap((result) => {
      // Placing no pawn scores 0, so no card's best is less.
      const best = sum(result.best.map((points) => Math.max(points, 0)));
      if (!best) return [];
      const percent = Math.round((100 * Math.max(sum(result.points), 0)) / best);
      return [{ playedAt: result.playedAt, percent }];
    })
    .sort((a, b) => a.playedAt - b.playedAt);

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
