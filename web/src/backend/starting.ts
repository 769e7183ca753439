// What a screen may know of Python's start, without loading the code that starts it.

import { device } from "../platform/signal.ts";

export const starting = {
  /** Requests that are waiting for Python, or for a part of it. */
  waiting: 0,
  /** How much of the present download has come, from 0 to 1. */
  share: 0,
};

export function noteStart(changes: Partial<typeof starting>): void {
  Object.assign(starting, changes);
  if (starting.waiting || "waiting" in changes) device.changed();
}
