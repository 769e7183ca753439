// Decks, into a backup and out of one.

import { freeName, isNamedAfter, tidyName } from "../../decks/deck.ts";
import { allEntries, type OwnDeck, ownDecks, storedDecks } from "../../decks/ownDecks.ts";
import { freshId } from "../../platform/ids.ts";
import { deck as deckShape } from "./format.ts";
import { ifRight } from "./shape.ts";

export function gatherDecks(): { decks: OwnDeck[]; unread: number } {
  const decks = allEntries().flatMap((entry) => ifRight(deckShape, entry) ?? []);
  return { decks, unread: allEntries().length - decks.length };
}

/** The same cards, in a deck that may since have been renamed or numbered. */
const isSame = (a: OwnDeck, b: OwnDeck) =>
  `${a.cards}` === `${b.cards}` &&
  (a.id === b.id || isNamedAfter(a.name, b.name) || isNamedAfter(b.name, a.name));

/** A deck whose cards differ comes beside the one that is here. Gives how many were added. */
export function addDecks(decks: OwnDeck[]): number {
  const here = ownDecks();
  const ids = new Set(allEntries().map((entry) => entry?.id));
  const names = here.map(({ name }) => name);
  const added = decks
    .map((deck) => ({ ...deck, name: tidyName(deck.name) }))
    .filter((deck) => !here.some((other) => isSame(deck, other)));
  for (const deck of added) {
    if (ids.has(deck.id)) deck.id = freshId();
    deck.name = freeName(deck.name, names);
    ids.add(deck.id);
    names.push(deck.name);
  }
  if (added.length) storedDecks.set({ ...storedDecks.get(), list: [...allEntries(), ...added] });
  return added.length;
}
