import { backend } from "../../backend/backend.ts";
import { isLocal } from "../../platform/edition.ts";
import type { Level } from "../../platform/preferences.ts";
import { go, route } from "../../platform/route.ts";
import type { Command, Request } from "../../protocol.gen.ts";
import type { Rival } from "../rivals/ladder.ts";

/** Who sits down at a new table, and what they do next. */
export interface Opening {
  names: string[];
  commands: Command[];
}

interface Plan {
  settings: Request;
  names: string[];
  /** With bots, the game starts at once. Without, it waits in the lobby. */
  bots?: Level[];
  rival?: Rival;
  /** For the first seat. */
  startingPoints?: number;
  /** Others will join from their own devices. */
  apart?: boolean;
}

export async function openTable({
  settings,
  names,
  bots = [],
  rival,
  startingPoints,
  apart,
}: Plan): Promise<void> {
  const askedAt = location.href;
  const code = await backend.createTable(settings, !apart);
  // A slow table must not pull back someone who has moved on. A server clears its own empty tables.
  if (location.href !== askedAt) return isLocal(code) ? backend.deleteTable(code, "") : undefined;
  const commands = [
    ...bots.map((level): Command => ({ type: "add_bot", level })),
    ...(rival ? [{ type: "add_rival", rival } as const] : []),
    ...(startingPoints
      ? [{ type: "starting_points", seat: 0, points: startingPoints } as const]
      : []),
    ...(bots.length || rival ? [{ type: "start" } as const] : []),
  ];
  // Back then leads to the first page and its way back to this game, not to the same form.
  go(`t/${code}`, route().screen === "new" ? "replaceState" : "pushState");
  // Kept in the history, so that a reload does not lose it.
  keepOpening({ names, commands });
}

const keepOpening = (opening: Opening | undefined) =>
  history.replaceState({ ...history.state, opening }, "");

export const NO_OPENING: Opening = { names: [], commands: [] };

/** What this device has yet to do at the table on its screen, if it opened that table. */
export const pendingOpening = (): Opening => history.state?.opening ?? NO_OPENING;

export function openingDone(): void {
  if (history.state?.opening) keepOpening(undefined);
}

const rematches = new Set<string>();

export const markRematch = (code: string) => rematches.add(code);

/** Whether this device has just been led to the table by a rematch. True once. */
export const takeRematch = (code: string) => rematches.delete(code);
