// The decks kept on this device.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { freshId } from "../platform/ids.ts";
import { storedRecords } from "../platform/storage/index.ts";
import { cardSchema } from "../rules/schemas.ts";
import { freeName, isNamedAfter, playable, tidyName } from "./deck.ts";

const schema = v.object({
  id: v.string(),
  name: v.string(),
  cards: v.array(cardSchema),
  /** It came by link, so its cards may be a challenge. */
  received: v.optional(v.boolean()),
  /** The latest is listed first. */
  addedAt: v.optional(v.number()),
});
export type OwnDeck = v.InferOutput<typeof schema>;

/** The same cards, in a deck that may since have been renamed or numbered. */
const isSame = (a: OwnDeck, b: OwnDeck) =>
  `${a.cards}` === `${b.cards}` &&
  (a.id === b.id || isNamedAfter(a.name, b.name) || isNamedAfter(b.name, a.name));

/** The decks that are not here yet. One whose cards differ gets an id and a name of its own. */
function newcomers(here: OwnDeck[], others: OwnDeck[]): OwnDeck[] {
  const all = [...here];
  for (const deck of others.map((other) => ({ ...other, name: tidyName(other.name) }))) {
    if (here.some((own) => isSame(own, deck))) continue;
    const id = all.some((own) => own.id === deck.id) ? freshId() : deck.id;
    const names = all.map(({ name }) => name);
    all.push({ ...deck, id, name: freeName(deck.name, names) });
  }
  return all.slice(here.length);
}

export const storedDecks = storedRecords({
  key: "decks",
  owner: "device",
  schema,
  id: ({ id }) => id,
  merge: (here) => here,
  newcomers,
  label: "backup.decks",
  upgrade: (old) =>
    old.decks?.list?.map((deck: object, n: number) => ({ ...deck, addedAt: -1 - n })),
});

/** A copy of the records, so that each touch in the editor builds on the last with no wait. */
const shelf = signal<OwnDeck[]>();
let latestChange = {};

const latestFirst = (decks: OwnDeck[]) => decks.sort((a, b) => (b.addedAt ?? 0) - (a.addedAt ?? 0));

export async function readDecks(): Promise<void> {
  const change = {};
  latestChange = change;
  const decks = await storedDecks.all();
  if (change === latestChange) shelf.value = latestFirst(decks);
}

/** Reads the decks, and again whenever any tab changes them. */
export const followDecks = () => storedDecks.follow(readDecks);
export const areDecksRead = () => !!shelf.value;
export const ownDecks = () => shelf.value ?? [];

/** Undefined removes the deck. Cards that another tab has changed meanwhile are never overwritten. */
export function storeDeck(id: string, deck: OwnDeck | undefined): Promise<unknown> {
  const before = ownDeck(id);
  const others = ownDecks().filter((other) => other !== before);
  latestChange = {};
  shelf.value = latestFirst(deck ? [deck, ...others] : others);
  if (!deck) return storedDecks.remove(id);
  const isAsShown = (stored?: OwnDeck) => !stored || `${stored.cards}` === `${before?.cards}`;
  return storedDecks.update(id, (stored) => (isAsShown(stored) ? deck : undefined));
}

export const ownDeck = (id?: string) => ownDecks().find((deck) => deck.id === id);

/** The decks that can be played or printed, with only the cards that can. Not for saving back. */
export const playableDecks = (): OwnDeck[] =>
  ownDecks()
    .map((deck) => ({ ...deck, cards: playable(deck.cards) }))
    .filter(({ cards }) => cards.length);
