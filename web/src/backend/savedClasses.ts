// The classes that this device leads or has joined.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { storedValue } from "../platform/storage/index.ts";
import { itemSchema } from "../rules/schemas.ts";

const entry = {
  code: v.string(),
  token: v.string(),
  /** These are missing until the server has said. */
  title: v.optional(v.string()),
  pace: v.optional(v.picklist(["led", "own"])),
  count: v.optional(v.number()),
  ended: v.optional(v.boolean()),
  /** When this entry last changed, by the wall clock. */
  usedAt: v.optional(v.number(), 0),
};

const led = v.object({
  ...entry,
  openedAt: v.optional(v.number()),
  pupils: v.optional(v.number()),
  /** How long the server keeps it after its last change. Null is for ever. */
  keepDays: v.nullish(v.number()),
});
export type LedClass = v.InferOutput<typeof led>;

/** One pupil in one class. Children who share a tablet have one each. */
const joined = v.object({
  ...entry,
  name: v.optional(v.string(), ""),
  /** Whose place it is. Earlier releases stored none: see `adoptPlaces`. */
  profile: v.optional(v.string()),
  /** The server has not yet accepted them. */
  joining: v.optional(v.boolean()),
  /** Beside a made-up name. It never leaves this device. */
  ownName: v.optional(v.string()),
  /** How many puzzles they have answered. */
  done: v.optional(v.number()),
  unconfirmed: v.optional(
    v.object({
      type: v.literal("answer"),
      number: v.number(),
      answer: v.array(itemSchema),
      stay: v.optional(v.boolean()),
    }),
  ),
});
export type JoinedClass = v.InferOutput<typeof joined>;

/** The latest first. A token opens children's answers, so Save writes these only when told to. */
export const ledClasses = storedValue({
  key: "classes",
  owner: "device",
  schema: v.object({ list: v.array(led) }),
  initial: { list: [] },
  merge(here, other) {
    const isNew = ({ code }: LedClass) => !here.list.some((own) => own.code === code);
    return { list: [...here.list, ...other.list.filter(isNew)] };
  },
  label: "backup.classes",
  count: ({ list }) => list.length,
});

/** The latest first. */
export const joinedClasses = storedValue({
  key: "pupils",
  owner: "device",
  schema: v.object({ list: v.array(joined) }),
  initial: { list: [] },
});

export const hasUnsent = (places: JoinedClass[]) => places.some(({ unconfirmed }) => unconfirmed);

const DAY_MS = 24 * 60 * 60 * 1000;

/** Those worth a place on the first page: homework still to do, and anything from today. */
export const currentClasses = () =>
  joinedClasses.get().list.filter(({ pace, ended, done, count, usedAt }) => {
    const days = pace === "own" && !ended && done !== count ? 90 : 1;
    return Date.now() - usedAt < days * DAY_MS;
  });

/** The server marks the page of a class. Any other code is tried as a table's first. */
const seen = new Set([document.documentElement?.dataset.class]);
/** The last code that was tried as a table's, and turned out to be a class's. */
const mistaken = signal<string>();

export function noteClass(code: string): void {
  seen.add(code);
  mistaken.value = code;
}

export function isClass(code: string): boolean {
  const held = [...ledClasses.get().list, ...joinedClasses.get().list];
  // It stays a class when its token is forgotten.
  if (held.some((entry) => entry.code === code)) seen.add(code);
  return mistaken.value === code || seen.has(code);
}
