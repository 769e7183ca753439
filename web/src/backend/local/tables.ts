// The tables kept in this browser: their events, in IndexedDB. These values only ever gain fields.

import * as v from "valibot";
import { connection } from "../../platform/storage/database.ts";
import { storedRecords } from "../../platform/storage/index.ts";
import { noteRefused, noteStored } from "../../platform/storage/room.ts";
import type { Record } from "../../protocol.gen.ts";
import {
  allGames,
  listGames,
  recallGame,
  type SavedGame,
  savedGame,
  savedGames,
} from "../savedGames.ts";

export interface KeptTable {
  code: string;
  /** As a server stores them: one JSON text each. */
  events: string[];
  /** Grows each time that a tab takes the table. A write with an older epoch is refused. */
  epoch: number;
  /** A copy of its entry in the list of games, since a crash can lose the last of `localStorage`. */
  listed?: SavedGame;
  /** What a server's game came as, in a saved file. It has no events until it is first opened. */
  record?: Record;
  /** The home-made cards with which such a game goes on. */
  deck?: string[];
  /** The table's first code, if Load met a different game under that code and kept both. */
  forkOf?: string;
}

const STORE = "tables";
const transact = connection("miroir", (database) =>
  database.createObjectStore(STORE, { keyPath: "code" }),
);
/** Where the browser refuses to store, a table lasts as long as the page. */
const unsaved = new Map<string, KeptTable>();
/** The tables played in this page, in case storage stops answering half-way through a game. */
const lastSeen = new Map<string, KeptTable>();

function noteUnsaved(): void {
  const retry = (code: string) => changeTable(code, (table) => table);
  if (unsaved.size) noteRefused(STORE, () => Promise.all([...unsaved.keys()].map(retry)));
  else noteStored(STORE);
}

/**
 * Reads a table and writes what `change` makes of it, in one transaction, which no other tab can
 * come into. Gives what was written: nothing, if `change` gave nothing.
 */
export async function changeTable(
  code: string,
  change: (table: KeptTable | undefined) => KeptTable | undefined,
): Promise<KeptTable | undefined> {
  let changed: KeptTable | undefined;
  let read = false;
  try {
    await transact(async (database) => {
      const { store, done } = database.transaction(STORE, "readwrite");
      const write = async () => {
        const stored: KeptTable | undefined = await store.get(code);
        const own = unsaved.get(code);
        const isOwnNewest = own && own.epoch >= (stored?.epoch ?? 0);
        changed = change(isOwnNewest ? own : stored);
        read = true;
        if (changed && changed !== stored) await store.put(changed);
      };
      await Promise.all([write(), done]);
    });
    if (changed) unsaved.delete(code);
  } catch {
    if (!read) changed = change(unsaved.get(code) ?? lastSeen.get(code));
    if (changed) unsaved.set(code, changed);
  }
  if (changed) lastSeen.set(code, changed);
  noteUnsaved();
  return changed;
}

export async function readTable(code: string): Promise<KeptTable | undefined> {
  return (
    unsaved.get(code) ?? transact((database) => database.get(STORE, code)).catch(() => undefined)
  );
}

export async function allTables(): Promise<KeptTable[]> {
  const stored: KeptTable[] = await transact((database) => database.getAll(STORE)).catch(() => []);
  return [...stored.filter(({ code }) => !unsaved.has(code)), ...unsaved.values()];
}

export async function removeTable(code: string): Promise<void> {
  unsaved.delete(code);
  lastSeen.delete(code);
  await transact((database) => database.delete(STORE, code)).catch(() => {});
  noteUnsaved();
}

/** The table that was opened last, whose entry in the list of games a crash is likeliest to lose. */
export const lastOpened = storedRecords({
  key: "lastOpened",
  owner: "device",
  schema: v.object({ code: v.string() }),
  id: () => "",
});

/** Lists again the tables whose entries a crash has lost or left behind. It needs no Python. */
export async function restoreList(): Promise<void> {
  const [tables] = await Promise.all([allTables(), allGames()]);
  await relist(tables);
}

/** For the page's start, which reads one table however many there are, unless the list is empty. */
export async function restoreLatest(): Promise<void> {
  if (!savedGames().length) return restoreList();
  const { code = "" } = (await lastOpened.get("")) ?? {};
  const [table] = await Promise.all([readTable(code), recallGame(code)]);
  if (table) await relist([table]);
}

async function relist(tables: KeptTable[]): Promise<void> {
  const lost = tables.flatMap(({ code, listed }) => {
    const saved = savedGame(code);
    return listed && (!saved?.names.length || saved.playedAt < listed.playedAt) ? [listed] : [];
  });
  if (lost.length) await listGames(lost);
}
