// All that this browser keeps, into one file and out of one. Neither needs Python.

import { addProgress, gatherProgress } from "./children.ts";
import { addDecks, gatherDecks } from "./decks.ts";
import { fromFile, NAMES, type Name, toFile } from "./format.ts";
import { addGames, gatherGames } from "./games.ts";

export interface Contents {
  games: number;
  /** Games that were here, and are now further on. */
  further?: number;
  decks: number;
  children: number;
  values: Name[];
}

export interface Saved extends Contents {
  file: Blob;
  /** A server's games whose records it did not give. */
  unfetched: number;
  /** Things stored here that are damaged, and would have kept the file from loading. */
  unread: number;
}

export async function saveEverything(): Promise<Saved> {
  const [ofGames, ofDecks, ofValues] = [await gatherGames(), gatherDecks(), gatherProgress()];
  const [{ games, unfetched }, { decks }, { values, children }] = [ofGames, ofDecks, ofValues];
  return {
    file: toFile({ games, decks, values, ...(children.length > 0 && { children }) }),
    games: games.length,
    decks: decks.length,
    children: children.filter(({ name }) => name).length,
    values: NAMES.filter((name) => values[name] || children.some((child) => child.values[name])),
    unfetched,
    unread: ofGames.unread + ofDecks.unread + ofValues.unread,
  };
}

/** Gives what was added. A `BadFile` is thrown before anything is written. */
export async function load(file: Blob): Promise<Contents> {
  const { games, decks, values, children } = await fromFile(file);
  return { ...(await addGames(games)), decks: addDecks(decks), ...addProgress(values, children) };
}
