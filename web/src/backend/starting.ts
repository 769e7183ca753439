// What a screen may know of Python's start, without loading the code that starts it.

import { signal } from "@preact/signals";

export const starting = {
  /** Requests that are waiting for Python, or for a part of it. */
  waiting: signal(0),
  /** How much of the present download has come, from 0 to 1. */
  share: signal(0),
  /** How long the rest of that download should take. It is 0 while there is no telling. */
  secondsLeft: signal(0),
};

/** The first bytes say little about a line's speed. */
const SAMPLE_MS = 500;
/** A figure that changed with every packet would be hard to read, and no truer. */
const ROUNDED_TO_S = 5;

/** At the speed so far, rounded up. A wait that is nearly over has no figure. */
export function secondsLeft(share: number, elapsedMs: number): number {
  if (!share || elapsedMs < SAMPLE_MS) return 0;
  const seconds = ((elapsedMs / 1000) * (1 - share)) / share;
  return seconds < 2 ? 0 : Math.ceil(seconds / ROUNDED_TO_S) * ROUNDED_TO_S;
}
