// The tables kept in this browser: their events, in IndexedDB. These values only ever gain fields.

import { noteStored } from "../../platform/stored.ts";
import type { Record } from "../../protocol.gen.ts";
import type { SavedGame } from "../savedGames.ts";

export interface KeptTable {
  code: string;
  /** As a server stores them: one JSON text each. */
  events: string[];
  /** Grows each time that a tab takes the table. A write with an older one is refused. */
  epoch: number;
  /** A copy of its entry in the list of games, since a crash can lose the last of `localStorage`. */
  listed?: SavedGame;
  /** What a server's game came as, in a backup. It has no events until it is first opened. */
  record?: Record;
  /** The code that it had, if a backup brought it where that code's game had gone another way. */
  forkOf?: string;
}

const STORE = "tables";
let database: Promise<IDBDatabase> | undefined;
/** Where the browser refuses to store, a table lasts as long as the page. */
const unsaved = new Map<string, KeptTable>();
/** The tables played in this page, in case storage stops answering half-way through a game. */
const lastSeen = new Map<string, KeptTable>();

function open(): Promise<IDBDatabase> {
  database ??= new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open("miroir", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "code" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
  return database;
}

/** Gives the result of `work`'s request, once the transaction is committed. */
async function attempt<T>(work: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  try {
    const transaction = (await open()).transaction(STORE, "readwrite");
    const request = work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return request.result;
  } catch (error) {
    database = undefined;
    throw error;
  }
}

/** Safari closes the connection of a page that has been in the background, so try a new one. */
const transact: typeof attempt = (work) => attempt(work).catch(() => attempt(work));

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
    await transact((store) => {
      const request = store.get(code);
      request.onsuccess = () => {
        const [stored, own] = [request.result as KeptTable | undefined, unsaved.get(code)];
        changed = change(own && own.epoch >= (stored?.epoch ?? 0) ? own : stored);
        read = true;
        try {
          if (changed && changed !== stored) store.put(changed);
        } catch {
          store.transaction.abort();
        }
      };
      return request;
    });
    if (changed) unsaved.delete(code);
  } catch {
    if (!read) changed = change(unsaved.get(code) ?? lastSeen.get(code));
    if (changed) unsaved.set(code, changed);
  }
  if (changed) lastSeen.set(code, changed);
  noteStored(STORE, unsaved.size === 0);
  return changed;
}

export async function readTable(code: string): Promise<KeptTable | undefined> {
  return unsaved.get(code) ?? transact((store) => store.get(code)).catch(() => undefined);
}

export async function allTables(): Promise<KeptTable[]> {
  const stored: KeptTable[] = await transact((store) => store.getAll()).catch(() => []);
  return [...stored.filter(({ code }) => !unsaved.has(code)), ...unsaved.values()];
}

export async function removeTable(code: string): Promise<void> {
  unsaved.delete(code);
  lastSeen.delete(code);
  await transact((store) => store.delete(code)).catch(() => {});
  noteStored(STORE, unsaved.size === 0);
}
