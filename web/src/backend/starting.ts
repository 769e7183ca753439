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
