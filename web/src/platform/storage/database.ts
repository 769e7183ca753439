// One IndexedDB store for all records, so that a new declaration needs no new version of it.

import { type IDBPDatabase, openDB } from "idb";
import { freshId } from "../ids.ts";
import { noteRefused, noteStored } from "./room.ts";

const NAME = "miroir-records";
export const STORE = "records";

/** The field by which records that have it can be read a page at a time. */
const BY_TIME = "playedAt";

export type Address = [key: string, owner: string, id: string];
/** Undefined is no record. A damaged record that would be overwritten is given to `setAside`. */
export type Change = (stored: unknown, setAside?: (damaged: unknown) => void) => unknown;

/** Changes that are not yet committed. Reads apply them, so a refused one lasts as the page does. */
const waiting = new Map<string, { address: Address; changes: Change[] }>();
const nameOf = (address: Address) => JSON.stringify(address);

/** Gives a function that runs work on a database of version 1, which it opens when first needed. */
export function connection(name: string, create: (database: IDBPDatabase) => void) {
  let database: Promise<IDBPDatabase> | undefined;
  async function attempt<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    try {
      database ??= openDB(name, 1, {
        upgrade: create,
        blocking: (_old, _new, event) => (event.target as IDBDatabase).close(),
      });
      return await work(await database);
    } catch (error) {
      database = undefined;
      throw error;
    }
  }
  // Safari closes the connection of a page that has been in the background, so try a new one.
  const twice: typeof attempt = (work) => attempt(work).catch(() => attempt(work));
  return twice;
}

export const connected = connection(NAME, (database) =>
  database.createObjectStore(STORE).createIndex(BY_TIME, BY_TIME),
);

const applied = (changes: Change[], stored: unknown, setAside?: (damaged: unknown) => void) =>
  changes.reduce((record, change) => change(record, setAside), stored);

export async function readOne(address: Address): Promise<unknown> {
  const stored = await connected((database) => database.get(STORE, address)).catch(() => undefined);
  return applied(waiting.get(nameOf(address))?.changes ?? [], stored);
}

/** By id. */
export async function readAll(key: string, owner: string): Promise<Map<string, unknown>> {
  const records = await connected(async (database) => {
    // An array sorts after every string.
    const range = IDBKeyRange.bound([key, owner], [key, owner, []]);
    const { store } = database.transaction(STORE);
    const [addresses, stored] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return new Map((addresses as Address[]).map(([, , id], n) => [id, stored[n] as unknown]));
  }).catch(() => new Map<string, unknown>());
  for (const { address, changes } of waiting.values()) {
    const [itsKey, itsOwner, id] = address;
    if (itsKey === key && itsOwner === owner) records.set(id, applied(changes, records.get(id)));
  }
  return records;
}

/** Where every owner's records with a time are, the latest first. It reads none of them. */
export async function addressesByTime(key: string): Promise<Address[]> {
  const stored = await connected((database) => database.getAllKeysFromIndex(STORE, BY_TIME)).catch(
    () => [],
  );
  const committed = (stored as Address[]).filter((address) => !waiting.has(nameOf(address)));
  const all = [...committed, ...[...waiting.values()].map(({ address }) => address)];
  return all.filter(([itsKey]) => itsKey === key).reverse();
}

/** Removing needs no room, so it must not wait behind a refused change to the same record. */
export const REMOVE: Change = () => undefined;

/** Makes the changes in one transaction. Gives whether the browser took them. */
export async function write(changes: [Address, Change][]): Promise<boolean> {
  const names = changes.map(([address, change]) => {
    const name = nameOf(address);
    const earlier = change === REMOVE ? undefined : waiting.get(name);
    if (earlier) earlier.changes.push(change);
    else waiting.set(name, { address, changes: [change] });
    return name;
  });
  await commitInTurn(names);
  return !names.some((name) => refused.has(name));
}

let lastCommit = Promise.resolve();
const refused = new Set<string>();

/** One at a time, or two commits could both make the same waiting change. */
function commitInTurn(names: Iterable<string>): Promise<void> {
  lastCommit = lastCommit.then(async () => {
    const unique = [...new Set(names)];
    try {
      await connected((database) => commit(database, unique));
      for (const name of unique) refused.delete(name);
    } catch {
      for (const name of unique) refused.add(name);
    }
    if (refused.size) noteRefused(NAME, () => commitInTurn(refused));
    else noteStored(NAME);
  });
  return lastCommit;
}

async function commit(database: IDBPDatabase, names: string[]): Promise<void> {
  const batch = names.flatMap((name) => {
    const entry = waiting.get(name);
    return entry ? { name, entry, changes: [...entry.changes] } : [];
  });
  const transaction = database.transaction(STORE, "readwrite");
  const { store } = transaction;
  const writes = batch.map(async ({ entry: { address }, changes }) => {
    const [key, owner] = address;
    const damaged: unknown[] = [];
    const stored = await store.get(address);
    const record = applied(changes, stored, (found) => damaged.push(found));
    for (const found of damaged) await store.put(found, [`damaged.${key}`, owner, freshId()]);
    if (record === undefined) await store.delete(address);
    else if (record !== stored) await store.put(record, address);
  });
  // A request that throws at once would leave the others to commit, and to be made again later.
  const written = Promise.all(writes).catch(() => transaction.abort());
  await Promise.all([transaction.done, written]);
  for (const { name, entry, changes } of batch) {
    entry.changes.splice(0, changes.length);
    if (!waiting.get(name)?.changes.length) waiting.delete(name);
  }
}
