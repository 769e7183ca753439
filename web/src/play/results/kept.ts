// Credits finished games to those who played them, from their endings or from their records.

import { type ApiError, backend, isNoSuchTable } from "../../backend/backend.ts";
import { refreshGame } from "../../backend/games.ts";
import { readTable } from "../../backend/local/tables.ts";
import { amendGame, markGone, type SavedGame, savedGame } from "../../backend/savedGames.ts";
import { isLocal } from "../../platform/edition.ts";
import type { Record } from "../../protocol.gen.ts";
import { creditedAt } from "../players/people.ts";
import { noteWin } from "../rivals/climb.ts";
import { withMastered } from "./mistakes.ts";
import { resultId, resultOf } from "./results.ts";
import { addResult, gameResults, hasResult } from "./saved.ts";

export async function markMastered(profile: string, card: string): Promise<void> {
  const results = gameResults.of(profile);
  const withCard = (await results.all()).filter(({ cards }) => cards.includes(card));
  for (const { id } of withCard) await results.update(id, (own) => own && withMastered(own, card));
}

type Played = Pick<Record, "players" | "rounds" | "settings">;

/** `seats` are this device's. */
export async function keepResult(code: string, played: Played, seats: number[]) {
  const { players, rounds, settings } = played;
  const game = savedGame(code);
  if (!game || game.result) return;
  const id = resultId(rounds);
  // A copy that came in a saved file has a seat for everyone, whoever played here.
  if (game.sitters || !isLocal(code) || !(await hasResult(id))) {
    for (const player of players) {
      const profile = seats.includes(player.seat) && !player.missed && creditedAt(game, player);
      if (!profile) continue;
      await addResult(profile.id, resultOf(players, rounds, player.seat, game.playedAt, settings));
    }
  }
  amendGame(code, { result: id });
}

async function recordOf(code: string): Promise<Record> {
  // A server's game that came in a saved file needs no Python.
  const table = isLocal(code) ? await readTable(code) : undefined;
  return table?.record && !table.events.length ? table.record : backend.record(code);
}

async function fetchResult({ code, tokens }: SavedGame): Promise<void> {
  const record = await recordOf(code);
  if (!record.winners.length) return;
  let seats = record.players.filter(({ bot }) => !bot).map(({ seat }) => seat);
  if (!isLocal(code)) {
    const held = await Promise.all(tokens.map((token) => backend.seat(code, token)));
    seats = seats.filter((seat) => held.some((each) => each.seat === seat));
  }
  if (seats.length) noteWin(code, record);
  await keepResult(code, record, seats);
}

/** For games that may have ended, or gone, out of sight. What fails is tried at the next visit. */
export async function catchUp(games: SavedGame[], signal: AbortSignal): Promise<void> {
  for (const game of games.filter(({ result }) => !result)) {
    if (signal.aborted) return;
    try {
      if (game.phase === "over" || (await refreshGame(game)) === "over") await fetchResult(game);
    } catch (error) {
      if (isNoSuchTable(error)) markGone(game.code);
      else if (["offline", "rate_limited"].includes((error as ApiError).code)) return;
    }
  }
}
