// The decks kept on this device. docs/programmers/formats.md gives the stored form, which only ever gains fields.

import { stored } from "../platform/stored.ts";
import { type Deck, isCard, playable } from "./deck.ts";

export interface OwnDeck extends Deck {
  id: string;
  /** It came by link, so its cards may be a challenge. */
  received?: boolean;
}

export const storedDecks = stored("decks", { version: 1, list: [] as OwnDeck[] });

const isDeck = (deck?: Partial<OwnDeck>) =>
  typeof deck?.id === "string" &&
  typeof deck.name === "string" &&
  Array.isArray(deck.cards) &&
  deck.cards.every(isCard);

/** With those that this release cannot read, which every write must carry along. */
export function allEntries(): OwnDeck[] {
  const { list } = storedDecks.get();
  return Array.isArray(list) ? list : [];
}

export const ownDecks = () => allEntries().filter(isDeck);
export const ownDeck = (id?: string) => ownDecks().find((deck) => deck.id === id);

/** The decks that can be played or printed, with only the cards that can. Not for saving back. */
export const playableDecks = (): OwnDeck[] =>
  ownDecks()
    .map((deck) => ({ ...deck, cards: playable(deck.cards) }))
    .filter(({ cards }) => cards.length);
