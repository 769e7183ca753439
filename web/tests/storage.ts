// A browser's storage, under Node. Import this before any `await import` of the page's code.

import "fake-indexeddb/auto";
import "./words.ts";
import { openDB } from "idb";

export const texts = new Map<string, string>();
/** While `isFull`, both kinds of storage refuse to write. */
export const room = { isFull: false };

function refuseIfFull(): void {
  if (room.isFull) throw new DOMException("full", "QuotaExceededError");
}

const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...args) {
  refuseIfFull();
  return put.apply(this, args);
};

Object.assign(globalThis, {
  addEventListener() {},
  document: {
    querySelector: () => ({ src: "http://miroir.test/assets/main.js" }),
    getElementById: () => null,
  },
  localStorage: {
    get length() {
      return texts.size;
    },
    key: (n: number) => [...texts.keys()][n],
    getItem: (key: string) => texts.get(key) ?? null,
    removeItem: (key: string) => texts.delete(key),
    setItem(key: string, text: string) {
      refuseIfFull();
      texts.set(key, text);
    },
  },
});

export const database = await openDB("miroir-records", 1, {
  upgrade: (created) => created.createObjectStore("records").createIndex("playedAt", "playedAt"),
});

/** Leaves the browser as on a first visit. */
export async function clearStorage(): Promise<void> {
  const { retryRefused } = await import("../src/platform/storage/room.ts");
  const { allTables, removeTable } = await import("../src/backend/local/tables.ts");
  const { allGames, forgetGame } = await import("../src/backend/savedGames.ts");
  room.isFull = false;
  await retryRefused();
  for (const { code } of await allGames()) forgetGame(code);
  for (const { code } of await allTables()) await removeTable(code);
  await database.clear("records");
  texts.clear();
}
