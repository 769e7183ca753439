// A small value, in `localStorage`.

import { untracked } from "@preact/signals";
import * as v from "valibot";
import {
  type Declaration,
  isSame,
  type Owned,
  type Owner,
  owned,
  type Stored,
} from "./declaration.ts";
import { readText, setAside, writeText } from "./local.ts";

export interface Value<T> {
  /** The same object until the value changes, so never alter it. */
  get(): T;
  set(value: T): void;
  /** Changes only these fields. */
  update(changes: Partial<T>): void;
}

export function storedValue<T extends object, O extends Owner>(
  declaration: Declaration<T, O> & { initial: NoInfer<T>; count?(value: NoInfer<T>): number },
): Stored<T> & Owned<O, Value<T>> {
  const { key, owner, schema, label, initial, merge, upgrade, count } = declaration;
  const keyOf = (owner: string) => (owner ? `${key}@${owner}` : key);
  const lastRead = new Map<string, { text: string; value: T; isDamaged: boolean }>();

  function get(owner: string): T {
    const text = readText(keyOf(owner));
    if (text === null) {
      lastRead.delete(owner);
      return initial;
    }
    let read = lastRead.get(owner);
    if (read?.text !== text) {
      read = { text, ...salvage(text, schema, initial) };
      if (read.isDamaged) setAside(keyOf(owner), text);
    }
    lastRead.set(owner, read);
    return read.value;
  }

  function set(owner: string, value: T): void {
    const before = untracked(() => get(owner));
    if (isSame(value, before)) return;
    writeText(keyOf(owner), JSON.stringify(value));
  }

  const items = (owner: string) => (isSame(get(owner), initial) ? [] : [get(owner)]);

  return {
    key,
    owner,
    schema,
    label,
    travels: !!merge,
    items: async (owner) => items(owner),
    async absorb(owner, others) {
      if (!others.length) return 0;
      const before = get(owner);
      const [first = initial, ...rest] = [...items(owner), ...others];
      set(
        owner,
        rest.reduce((here, other) => merge?.(here, other) ?? here, first),
      );
      if (isSame(before, get(owner))) return 0;
      return count ? count(get(owner)) - count(before) : 1;
    },
    erase: async (owner) => writeText(keyOf(owner), null),
    count: ([value]) => (value ? (count?.(value) ?? 1) : 0),
    salvage(item) {
      const { value, isDamaged } = salvage(JSON.stringify(item), schema, initial);
      return { item: value, isDamaged };
    },
    upgraded(old) {
      const value = { ...initial, ...(upgrade?.(old) ?? {}) };
      return isSame(value, initial) ? [] : [value];
    },
    ...owned<O, Value<T>>(owner, (owner) => ({
      get: () => get(owner),
      set: (value) => set(owner, value),
      update: (changes) => set(owner, { ...untracked(() => get(owner)), ...changes }),
    })),
  };
}

/** What is left of a value without its damaged parts. */
function salvage<T>(text: string, schema: v.GenericSchema<unknown, T>, initial: T) {
  try {
    const stored = JSON.parse(text);
    for (let isDamaged = stored?.constructor !== Object; ; isDamaged = true) {
      const read = v.safeParse(schema, { ...initial, ...stored }, { abortEarly: true });
      if (read.success) return { value: read.output, isDamaged };
      if (!removeDeepest(stored, read.issues[0].path?.map(({ key }) => `${key}`) ?? [])) break;
    }
  } catch {
    // Not JSON, so no part can be read.
  }
  return { value: initial, isDamaged: true };
}

/** Removes the last part that exists along a path. Gives whether there was one. */
function removeDeepest(parent: unknown, [key, ...rest]: string[]): boolean {
  if (!parent || typeof parent !== "object" || key === undefined) return false;
  if (!Object.keys(parent).includes(key)) return false;
  if (removeDeepest(Reflect.get(parent, key), rest)) return true;
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else Reflect.deleteProperty(parent, key);
  return true;
}
