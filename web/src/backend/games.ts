// What became of this device's games while it was away.

import type { State } from "../protocol.gen.ts";
import { backend, isNoSuchTable } from "./backend.ts";
import { amendGame, markGone, type SavedGame, savedPhase } from "./savedGames.ts";

/** Only a device's first seat can be the opener's. */
const firstToken = ({ tokens }: SavedGame) => tokens[0] ?? "";

/** Brings a saved game up to date. Gives its phase, or nothing if there is no answer. */
export async function refreshGame(game: SavedGame): Promise<State["phase"] | "gone" | undefined> {
  try {
    const { opener, phase, round } = await backend.seat(game.code, firstToken(game));
    amendGame(game.code, { opened: opener, phase: savedPhase(phase), round });
    return phase;
  } catch (error) {
    if (!isNoSuchTable(error)) return undefined;
    markGone(game.code);
    return "gone";
  }
}

export async function deleteGame(game: SavedGame): Promise<void> {
  await backend.deleteTable(game.code, firstToken(game)).catch((error) => {
    if (!isNoSuchTable(error)) throw error;
  });
  markGone(game.code);
}
