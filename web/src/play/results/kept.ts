// Puts games' results on this device, from their endings or from their records.

import { type ApiError, backend, isNoSuchTable } from "../../backend/backend.ts";
import { readTable } from "../../backend/local/tables.ts";
import {
  amendGame,
  listedGames,
  markGone,
  type SavedGame,
  savedGame,
} from "../../backend/savedGames.ts";
import { isLocal } from "../../platform/edition.ts";
import type { Player, Record, Round } from "../../protocol.gen.ts";
import { asMembers } from "../players/members.ts";
import { named } from "../players/names.ts";
import { withMastered } from "./mistakes.ts";
import { merged, resultOf } from "./results.ts";
import { type GameResult, keptResults, setResults } from "./saved.ts";

export const markMastered = (name: string, card: string) =>
  setResults(withMastered(keptResults(), name, card));

export const addResult = (result: GameResult) => setResults(merged(keptResults(), [result]));

/** `players` are as the table has them, and `seats` are this device's. */
export function keepResult(
  code: string,
  players: Player[],
  rounds: Round[],
  seats: number[],
): void {
  const game = savedGame(code);

  if (!game || game.result) return;
  const shown = asMembers(named(players));
  const isNameless = (player: Player) => named([player])[0] !== player && seats.length === 1;
  const people = players.map((player, n) => ({
    ...player,
    name: isNameless(player) ? "" : (shown[n] ?? player).name,
  }));
  const played = seats.filter((own) => players.some(({ seat, missed }) => seat === own && !missed));
  const result = resultOf(people, rounds, played, game.playedAt);
  // A copy that came in a saved file has a seat for everyone, whoever played here.
  const known = isLocal(code) && keptResults().some(({ id }) => id === result.id);
  if (played.length && !known) addResult(result);
  amendGame(code, { result: result.id });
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
  keepResult(code, players, rounds, seats);
}

/** The finished games whose ending this device has not seen, or saw with an earlier release. */
const gamesWithoutResult = () =>
  listedGames().filter(({ phase, result }) => phase === "over" && !result);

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
