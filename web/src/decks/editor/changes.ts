// Every change to this device's decks.

import { freshId } from "../../platform/ids.ts";
import { t } from "../../platform/words.ts";
import { type Deck, freeName, isNamedAfter, tidyName } from "../deck.ts";
import { type OwnDeck, ownDeck, ownDecks, storeDeck } from "../ownDecks.ts";

/** A deck with no card is not stored. This tab remembers it, so that it can be filled again. */
const emptied = new Map<string, OwnDeck>();

const wantedName = (name: string) => tidyName(name) || t("decks.unnamed");

const nameFor = ({ id, name }: OwnDeck) =>
  freeName(
    wantedName(name),
    ownDecks().flatMap((other) => (other.id === id ? [] : other.name)),
  );

export const findDeck = (id: string) => ownDeck(id) ?? emptied.get(id);

export function saveDeck(deck: OwnDeck): void {
  emptied.delete(deck.id);
  if (!deck.cards.length) {
    if (deck.name) emptied.set(deck.id, deck);
    storeDeck(deck.id, undefined);
  } else if (ownDeck(deck.id)) {
    storeDeck(deck.id, deck);
  } else {
    storeDeck(deck.id, { ...deck, name: nameFor(deck), addedAt: Date.now() });
  }
}

export function addDeck(deck: Omit<OwnDeck, "id">): string {
  const id = freshId();
  saveDeck({ ...deck, id });
  return id;
}

/** A new deck is only an address until its first ball, so that leaving at once leaves nothing. */
export const draftId = () => `new${freshId()}`;
export const draft = (id: string): OwnDeck | undefined =>
  /^new\d+$/.test(id) ? { id, name: "", cards: [] } : undefined;

/** Adds a deck from a link, unless it is here already, perhaps numbered. It replaces none. */
export function keepDeck(deck: Deck): string {
  const isSame = ({ name, cards }: Deck) =>
    `${cards}` === `${deck.cards}` && isNamedAfter(name, wantedName(deck.name));
  return ownDecks().find(isSame)?.id ?? addDeck({ ...deck, received: true });
}

/** An empty name changes nothing. */
export function renameDeck(id: string, name: string): void {
  const deck = findDeck(id);
  if (deck && tidyName(name)) saveDeck({ ...deck, name: nameFor({ ...deck, name }) });
}

export function deleteDeck(id: string): void {
  emptied.delete(id);
  storeDeck(id, undefined);
}

/** What the reader said of a deck's file when it was loaded. */
export const loadWarnings = new Map<string, string>();
