// Puts games' results on this device, from their endings or from their records.

import { type ApiError, backend, isNoSuchTable } from "../../backend/backend.ts";
import { readTable } from "../../backend/local/tables.ts";
import {
  amendGame,
  knownGames,
  listedGames,
  markGone,
  type SavedGame,
  savedGame,
} from "../../backend/savedGames.ts";
import { isLocal } from "../../platform/edition.ts";
import { addProfile, profiles } from "../../profile/profiles.ts";
import type { Player, Record, Round } from "../../protocol.gen.ts";
import { profileSeatedAs } from "../players/seated.ts";
import { withMastered } from "./mistakes.ts";
import { resultId, resultOf } from "./results.ts";
import { type GameResult, gameResults } from "./saved.ts";

export async function markMastered(profile: string, card: string): Promise<void> {
  const results = gameResults.of(profile);
  const withCard = (await results.all()).filter(({ cards }) => cards.includes(card));
  for (const { id } of withCard) await results.update(id, (own) => own && withMastered(own, card));
}

export const addResult = (profile: string, result: GameResult) =>
  gameResults.of(profile).update(result.id, (known) => known ?? result);

/** `players` are as the table has them, and `seats` are this device's. */
export async function keepResult(
  code: string,
  players: Player[],
  rounds: Round[],
  seats: number[],
): Promise<void> {
  const game = savedGame(code);
  if (!game || game.result) return;
  const id = resultId(rounds);
  // A copy that came in a saved file has a seat for everyone, whoever played here.
  const kept = await Promise.all(profiles().map((profile) => gameResults.of(profile.id).get(id)));
  const isKnown = isLocal(code) && kept.some(Boolean);
  for (const { seat, name, missed } of players) {
    if (isKnown || missed || !seats.includes(seat)) continue;
    const profile = profileSeatedAs(name) ?? addProfile(name);
    await addResult(profile.id, resultOf(players, rounds, seat, game.playedAt));
  }
  amendGame(code, { result: id });
}

async function recordOf(code: string): Promise<Record> {
  // A server's game that came in a saved file needs no Python.
  const table = isLocal(code) ? await readTable(code) : undefined;
  return table?.record && !table.events.length ? table.record : backend.record(code);
}

async function fetchResult({ code, tokens }: SavedGame): Promise<void> {
  const { players, rounds, winners } = await recordOf(code);
  if (!winners.length) return;
  let seats = players.filter(({ bot }) => !bot).map(({ seat }) => seat);
  if (!isLocal(code)) {
    const held = await Promise.all(tokens.map((token) => backend.seat(code, token)));
    seats = seats.filter((seat) => held.some((each) => each.seat === seat));
  }
  await keepResult(code, players, rounds, seats);
}

/** The finished games whose ending this device has not seen, or saw with an earlier release. */
const gamesWithoutResult = () =>
  listedGames(knownGames()).filter(({ phase, result }) => phase === "over" && !result);

/** Works out their results from their records, one at a time. What fails is tried at the next visit. */
export async function fetchResults(signal: AbortSignal): Promise<void> {
  for (const game of gamesWithoutResult()) {
    if (signal.aborted) return;
    try {
      await fetchResult(game);
    } catch (error) {
      if (isNoSuchTable(error)) markGone(game.code);
      else if (["offline", "rate_limited"].includes((error as ApiError).code)) return;
    }
  }
}
