// What grows, in IndexedDB, a record each.

import { type Signal, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import {
  type Address,
  addressesByTime,
  type Change,
  REMOVE,
  readAll,
  readOne,
  write,
} from "./database.ts";
import {
  type Declaration,
  isSame,
  type Owned,
  type Owner,
  owned,
  type Stored,
} from "./declaration.ts";

export interface Records<T> {
  get(id: string): Promise<T | undefined>;
  /** In no order. */
  all(): Promise<T[]>;
  /** Gives whether the browser took them. */
  put(...records: T[]): Promise<boolean>;
  /**
   * Reads and writes in one transaction, which no other tab can come into. Undefined from `change`
   * leaves things as they are. It may be called more than once, so it must have no effects.
   */
  update(id: string, change: (record: T | undefined) => T | undefined): Promise<unknown>;
  remove(id: string): Promise<unknown>;
  /** A hook. Undefined until read. */
  useAll(): T[] | undefined;
  /** A hook. Undefined until read, and null if there is no such record. */
  useOne(id: string): T | null | undefined;
}

interface Followed<T> {
  /** The wanted records of every owner with the latest `playedAt`. No older one is read. */
  latest(most: number, isWanted?: (record: T) => boolean): Promise<{ owner: string; record: T }[]>;
  /** A hook for any other reading, such as across profiles. `subject` says what `read` reads. */
  use<Answer>(subject: string, read: () => Promise<Answer>): Answer | undefined;
  /** Calls `listener` now, and after each change by any tab. */
  follow(listener: () => void): void;
}

const versions = new Map<string, Signal<object>>();

function announce(key: string): void {
  const version = versions.get(key);
  if (version) version.value = {};
}

const tabs = globalThis.BroadcastChannel && new BroadcastChannel("miroir-records");
tabs?.addEventListener("message", ({ data }) => announce(data));
// Under Node, an open channel would keep the tests from ending.
(tabs as { unref?(): void } | undefined)?.unref?.();

export function storedRecords<T extends object, O extends Owner>(
  declaration: Declaration<T, O> & {
    id: (record: NoInfer<T>) => string;
    /** How many things the records are, for `label`, if not one each. */
    count?: (records: NoInfer<T>[]) => number;
    /** Which records to take from elsewhere, and under which ids, if not all as they are. */
    newcomers?: (here: NoInfer<T>[], others: NoInfer<T>[]) => NoInfer<T>[];
  },
): Stored<T> & Owned<O, Records<T>> & Followed<T> {
  const { key, owner, schema, label, id: idOf, merge, newcomers, upgrade } = declaration;
  const { count = (records) => records.length } = declaration;
  const version = signal({});
  versions.set(key, version);

  function checked(stored: unknown): T | undefined {
    const read = v.safeParse(schema, stored);
    return read.success ? read.output : undefined;
  }

  const changeOf =
    (change: (record: T | undefined) => T | undefined): Change =>
    (stored, setAside) => {
      const before = checked(stored);
      const after = change(before);
      if (!after || isSame(before, after)) return stored;
      if (stored !== undefined && !before) setAside?.(stored);
      return after;
    };

  async function change(owner: string, changes: [id: string, change: Change][]): Promise<boolean> {
    if (!changes.length) return true;
    const isStored = await write(
      changes.map(([id, change]): [Address, Change] => [[key, owner, id], change]),
    );
    announce(key);
    tabs?.postMessage(key);
    return isStored;
  }

  const get = async (owner: string, id: string) => checked(await readOne([key, owner, id]));
  const all = async (owner: string) =>
    [...(await readAll(key, owner)).values()].flatMap((stored) => checked(stored) ?? []);
  const merged = (here: T | undefined, other: T) => (here ? (merge?.(here, other) ?? here) : other);

  const face: Stored<T> & Followed<T> = {
    key,
    owner,
    schema,
    label,
    travels: !!merge,
    items: all,
    async latest(most, isWanted = () => true) {
      const addresses = await addressesByTime(key);
      const found: { owner: string; record: T }[] = [];
      while (addresses.length && found.length < most) {
        const page = addresses.splice(0, most - found.length).map(async ([, owner, id]) => {
          const record = await get(owner, id);
          return record && isWanted(record) ? [{ owner, record }] : [];
        });
        found.push(...(await Promise.all(page)).flat());
      }
      return found;
    },
    async absorb(owner, others) {
      if (!others.length) return 0;
      const here = new Map((await all(owner)).map((record) => [idOf(record), record]));
      const taken = newcomers?.([...here.values()], others) ?? others;
      const news = taken.filter((other) => {
        const own = here.get(idOf(other));
        return !own || !isSame(own, merged(own, other));
      });
      await change(
        owner,
        news.map((other) => [idOf(other), changeOf((own) => merged(own, other))]),
      );
      return count(news);
    },
    async erase(owner) {
      const ids = [...(await readAll(key, owner)).keys()];
      await change(
        owner,
        ids.map((id) => [id, REMOVE]),
      );
    },
    count,
    salvage: (item) => ({ item: checked(item), isDamaged: !checked(item) }),
    use: <Answer>(subject: string, read: () => Promise<Answer>) =>
      useRead(subject, version.value, read),
    follow: (listener) => version.subscribe(listener),
    upgraded: (old) => v.parse(v.array(v.unknown()), upgrade?.(old) ?? []),
  };
  return {
    ...face,
    ...owned<O, Records<T>>(owner, (owner) => ({
      get: (id) => get(owner, id),
      all: () => all(owner),
      put: (...records) =>
        change(
          owner,
          records.map((record) => [idOf(record), changeOf(() => record)]),
        ),
      update: (id, how) => change(owner, [[id, changeOf(how)]]),
      remove: (id) => change(owner, [[id, REMOVE]]),
      useAll: () => useRead(`${key} ${owner}`, version.value, () => all(owner)),
      useOne: (id) =>
        useRead(`${key} ${owner} ${id}`, version.value, async () => (await get(owner, id)) ?? null),
    })),
  };
}

/** Reads again at each version. An answer is never shown under another subject, such as a sibling. */
function useRead<T>(subject: string, version: object, read: () => Promise<T>): T | undefined {
  const [last, setLast] = useState<{ subject: string; answer: T }>();
  useEffect(() => {
    let isWanted = true;
    read().then((answer) => isWanted && setLast({ subject, answer }));
    return () => {
      isWanted = false;
    };
  }, [subject, version]);
  return last?.subject === subject ? last.answer : undefined;
}
