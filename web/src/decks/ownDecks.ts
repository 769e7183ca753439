// The decks kept on this device.

import * as v from "valibot";
import { freshId } from "../platform/ids.ts";
import { storedValue } from "../platform/storage/index.ts";
import { cardSchema } from "../rules/schemas.ts";
import { freeName, isNamedAfter, playable, tidyName } from "./deck.ts";

const schema = v.object({
  id: v.string(),
  name: v.string(),
  cards: v.array(cardSchema),
  /** It came by link, so its cards may be a challenge. */
  received: v.optional(v.boolean()),
});
export type OwnDeck = v.InferOutput<typeof schema>;

/** The same cards, in a deck that may since have been renamed or numbered. */
const isSame = (a: OwnDeck, b: OwnDeck) =>
  `${a.cards}` === `${b.cards}` &&
  (a.id === b.id || isNamedAfter(a.name, b.name) || isNamedAfter(b.name, a.name));

/** A deck whose cards differ comes beside the one that is here. */
function merged(here: OwnDeck[], others: OwnDeck[]): OwnDeck[] {
  const all = [...here];
  for (const deck of others.map((other) => ({ ...other, name: tidyName(other.name) }))) {
    if (here.some((own) => isSame(own, deck))) continue;
    const id = all.some((own) => own.id === deck.id) ? freshId() : deck.id;
    all.push({
      ...deck,
      id,
      name: freeName(
        deck.name,
        all.map(({ name }) => name),
      ),
    });
  }
  return all;
}

export const storedDecks = storedValue({
  key: "decks",
  owner: "device",
  schema: v.object({ list: v.array(schema) }),
  initial: { list: [] },
  merge: (here, other) => ({ list: merged(here.list, other.list) }),
  label: "backup.decks",
  count: ({ list }) => list.length,
  upgrade: (old) => old.decks,
});

export const ownDecks = () => storedDecks.get().list;
export const ownDeck = (id?: string) => ownDecks().find((deck) => deck.id === id);

/** The decks that can be played or printed, with only the cards that can. Not for saving back. */
export const playableDecks = (): OwnDeck[] =>
  ownDecks()
    .map((deck) => ({ ...deck, cards: playable(deck.cards) }))
    .filter(({ cards }) => cards.length);
