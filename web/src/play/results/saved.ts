// What finished games leave on this device. It lasts when they are gone from the server.

import { stored } from "../../platform/stored.ts";

/** How one of this device's players did. */
export interface Showing {
  /** Empty for someone who gave no nickname. */
  name: string;
  place: number;
  /** Starting points included. */
  total: number;
  /** By round. */
  points: number[];
  /** The rounds, from 0, in which they missed the best that was still free. */
  mistakes: number[];
  /** Those of them whose best line they have found since. */
  mastered: number[];
}

/** It names nobody who played elsewhere, since it outlasts a game that its owner deletes. */
export interface GameResult {
  /** The same for every copy of a game, and no way to its table. */
  id: string;
  playedAt: number;
  /** How many played, bots included. */
  seats: number;
  cards: string[];
  /** Each card's best score. */
  best: number[];
  players: Showing[];
}

const saved = stored("results", { list: [] as GameResult[] });

/** The latest first. */
export const keptResults = () => saved.get().list;

export function setResults(list: GameResult[]): void {
  const before = saved.get();
  if (JSON.stringify(list) !== JSON.stringify(before.list)) saved.set({ ...before, list });
}

export const forgetResult = (id: string | undefined) =>
  setResults(keptResults().filter((result) => result.id !== id));
