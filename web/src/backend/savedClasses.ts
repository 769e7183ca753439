// The classes that this device leads or has joined. Their tokens never go into a backup.

import { signal } from "@preact/signals";
import { stored } from "../platform/stored.ts";
import type { GiveAnswer } from "../protocol.gen.ts";

interface Entry {
  code: string;
  token: string;
  /** These are missing until the server has said. */
  title?: string;
  pace?: "led" | "own";
  count?: number;
  ended?: boolean;
  /** When this entry last changed, by the wall clock. */
  usedAt: number;
}

export interface LedClass extends Entry {
  openedAt?: number;
  pupils?: number;
  /** How long the server keeps it after its last change. Null is for ever. */
  keepDays?: number | null;
}

/** One pupil in one class. Children who share a tablet have one each. */
export interface JoinedClass extends Entry {
  name: string;
  /** The server has not yet accepted them. */
  joining?: boolean;
  /** Beside a made-up name. It never leaves this device. */
  ownName?: string;
  /** How many puzzles they have answered. */
  done?: number;
  unconfirmed?: GiveAnswer;
}

/** Both lists have the latest first. */
export const ledClasses = stored("classes", { list: [] as LedClass[] });
export const joinedClasses = stored("pupils", { list: [] as JoinedClass[] });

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
