// How far this device has got in each challenge, so that a reload or Back loses nothing.

import { stored } from "../../platform/stored.ts";
import type { Line } from "../../protocol.gen.ts";
import type { Move } from "./challenge.ts";

export interface Attempt {
  /** What follows `#challenge/`. */
  link: string;
  rounds: number;
  moves: Move[];
  /** How long the next card has been face up. The pawn stops that clock. */
  lookedMs: number;
  /** On the next card, while its side is still to be chosen. */
  pawn?: { line: Line; end: number };
}

/** The latest first. */
const saved = stored<{ list: Attempt[] }>("challenges", { list: [] });
const MOST_KEPT = 100;

export const attempts = () => saved.get().list;
export const isFinished = ({ moves, rounds }: Attempt) => moves.length >= rounds;

export function keepAttempt(attempt: Attempt): void {
  const others = attempts().filter(({ link }) => link !== attempt.link);
  saved.set({ list: [attempt, ...others].slice(0, MOST_KEPT) });
}
