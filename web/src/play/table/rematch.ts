// What the game that follows a finished one holds for this device.

import { type ApiError, backend, isNoSuchTable } from "../../backend/backend.ts";
import { recallGame, savedGame, saveGame } from "../../backend/savedGames.ts";

/**
 * `ready` and `begun`: a seat is kept there for this device. `free` and `watch`: none is.
 * `none`: the game is over or deleted. `unknown`: there was no answer.
 */
export type Prospect = "ready" | "begun" | "free" | "watch" | "none" | "unknown";

export async function prospectOf(next: string, after: string): Promise<Prospect> {
  const { tokens = [], sitters } = (await recallGame(next)) ?? savedGame(after) ?? {};
  // The same tokens open the same seats. With no names, the game is not listed until someone goes.
  if (!savedGame(next)) saveGame(next, { tokens, sitters });
  try {
    return (await withSeat(next, tokens)) ?? (await withoutSeat(next));
  } catch (error) {
    return isNoSuchTable(error) ? "none" : "unknown";
  }
}

async function withSeat(code: string, tokens: string[]): Promise<Prospect | undefined> {
  for (const token of tokens) {
    try {
      const { phase, round } = await backend.seat(code, token);
      if (phase === "over") return "none";
      return phase === "lobby" || (phase === "waiting" && round === 1) ? "ready" : "begun";
    } catch (error) {
      if ((error as ApiError).code !== "bad_token") throw error;
    }
  }
}

async function withoutSeat(code: string): Promise<Prospect> {
  const { phase, players, settings } = await backend.record(code);
  if (phase === "over") return "none";
  return phase === "lobby" && players.length < settings.seats ? "free" : "watch";
}
