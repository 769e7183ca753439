import { backend } from "../../backend/backend.ts";
import type { Sitter } from "../../backend/seats.ts";
import { isLocal } from "../../platform/edition.ts";
import { go, route } from "../../platform/route.ts";
import type { Command, Request } from "../../protocol.gen.ts";

/** Who sits down at a new table, and what they do next. */
export interface Opening {
  sitters: Sitter[];
  commands: Command[];
}

let tablesAskedFor = 0;

/** A table that the opening does not start waits in its lobby for other devices. */
export async function openTable(settings: Request, opening: Opening): Promise<void> {
  const askedAt = location.href;
  const turn = ++tablesAskedFor;
  const code = await backend.createTable(settings, startsAtOnce(opening));
  const hasMovedOn = location.href !== askedAt || turn !== tablesAskedFor;
  // A slow table must not overrule a later choice. A server clears its own empty tables.
  if (hasMovedOn) return isLocal(code) ? backend.deleteTable(code, "") : undefined;
  // Back then leads to the first page and its way back to this game, not to what opened it.
  go(`t/${code}`, ["new", "learn"].includes(route().screen) ? "replaceState" : "pushState");
  // Kept in the history, so that a reload does not lose it.
  keepOpening(opening);
}

export const startsAtOnce = ({ commands }: Opening) =>
  commands.some(({ type }) => type === "start");

const keepOpening = (opening: Opening | undefined) =>
  history.replaceState({ ...history.state, opening }, "");

export const NO_OPENING: Opening = { sitters: [], commands: [] };

/** What this device has yet to do at the table on its screen, if it opened that table. */
export const pendingOpening = (): Opening => ({ ...NO_OPENING, ...history.state?.opening });

export function openingDone(): void {
  if (history.state?.opening) keepOpening(undefined);
}

export function goToRematch(code: string, gameBefore: string): void {
  go(`t/${code}`, "replaceState");
  history.replaceState({ gameBefore }, "");
}

/** The code of the game from which this tab came to the rematch on its screen. */
export const gameBefore = (): string | undefined => history.state?.gameBefore;
