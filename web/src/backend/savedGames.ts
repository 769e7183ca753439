// The tables where this device has a seat. The tokens here are the only way back to those seats.

import { isLocal } from "../platform/edition.ts";
import { stored } from "../platform/stored.ts";
import type { State } from "../protocol.gen.ts";

export interface SavedGame {
  code: string;
  tokens: string[];
  /** Whether this device holds the opener's seat. Missing until the server has said. */
  opened?: boolean;
  /** Empty unless the game is listed: it is gone, or is a rematch that nobody here has gone to. */
  names: string[];
  round: number;
  rounds: number;
  phase: "lobby" | "playing" | "over";
  /** For the list only: nothing in a game reads the wall clock. */
  playedAt: number;
  /** The code that a server's game has in backups, since its own would let anyone watch. */
  alias?: string;
  /** The `id` of its entry in `miroir.results`, once that has been worked out. */
  result?: string;
}

const KEPT = 200;
const saved = stored("games", { list: [] as SavedGame[] });

export const savedGames = () => saved.get().list;
export const savedGame = (code: string) => savedGames().find((game) => game.code === code);
const others = (code: string) => savedGames().filter((game) => game.code !== code);

export function saveGame(code: string, changes: Partial<SavedGame>): void {
  const before = savedGame(code);
  const game: SavedGame = {
    code,
    tokens: [],
    names: [],
    round: 1,
    rounds: 0,
    phase: "lobby",
    playedAt: 0,
    ...before,
    ...changes,
  };
  if (JSON.stringify(game) === JSON.stringify(before)) return;
  const list = game.tokens.length ? [{ ...game, playedAt: Date.now() }] : [];
  saved.set({ list: trimmed([...list, ...others(code)]) });
}

/** A game that is kept in this browser is never dropped: nothing else leads to it. */
function trimmed(list: SavedGame[]): SavedGame[] {
  let count = 0;
  return list.filter(({ code, names }) => (isLocal(code) && names.length) || ++count <= KEPT);
}

/** For games that were played elsewhere: each takes its place by when that was. */
export function listGames(games: SavedGame[]): void {
  const byCode = new Map([...savedGames(), ...games].map((game) => [game.code, game]));
  saved.set({ list: [...byCode.values()].sort((a, b) => b.playedAt - a.playedAt) });
}

/** For news of a game that was not played just now, and so keeps its place in the list. */
export function amendGame(code: string, changes: Partial<SavedGame>): void {
  const list = savedGames().map((game) => (game.code === code ? { ...game, ...changes } : game));
  if (JSON.stringify(list) !== JSON.stringify(savedGames())) saved.set({ list });
}

/** A deleted game leaves the list, and is remembered only so that its link can say so. */
export const markGone = (code: string) => amendGame(code, { names: [] });

/** The games to list: the unfinished ones first, and otherwise the latest first. */
export const listedGames = () =>
  savedGames()
    .filter((game) => game.names.length)
    .sort((a, b) => +(a.phase === "over") - +(b.phase === "over"));

export const savedPhase = (phase: State["phase"]) =>
  phase === "lobby" || phase === "over" ? phase : "playing";

export const forgetGame = (code: string) => saved.set({ list: others(code) });
