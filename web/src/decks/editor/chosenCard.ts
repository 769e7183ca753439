// Which card of each deck this tab has chosen, and the way back from each edit of the cards.

import { signal } from "@preact/signals";
import { followed, spliced } from "../deck.ts";
import type { OwnDeck } from "../ownDecks.ts";
import { findDeck, saveDeck } from "./changes.ts";

/** A place means something only with the cards that it was chosen among. */
export interface Choice {
  cards: string[];
  index: number;
  /** The chosen card is not among them. `index` is where it would go, if it got a ball. */
  absent?: "blank" | "deleted";
}

interface Edit {
  before: Choice;
  after: Choice;
}

const choices = new Map<string, Choice>();
const edits = new Map<string, Edit[]>();
/** Set when a card is chosen by hand. An edit is followed through the stored deck. */
const touched = signal({});
const EDITS_KEPT = 200;

const same = (a: string[], b: string[]) => `${a}` === `${b}`;

/** Past the last card is a new one. */
export const choiceAt = (cards: string[], index: number): Choice =>
  index < cards.length ? { cards, index } : { cards, index: cards.length, absent: "blank" };

export const otherCards = ({ cards, index, absent }: Choice) =>
  absent ? cards : spliced(cards, index, 1);

export function choose({ id, cards }: OwnDeck, index: number): Choice {
  const choice = choiceAt(cards, index);
  choices.set(id, choice);
  touched.value = {};
  return choice;
}

/** The same card as before, wherever another tab has put it. */
export function chosenIn({ id, cards }: OwnDeck): Choice {
  // Reading the signal makes the caller draw again when a card is chosen.
  touched.value;
  let choice = choices.get(id) ?? choiceAt(cards, 0);
  if (!same(choice.cards, cards)) {
    const index = choice.absent ? -1 : followed(choice.cards, cards, choice.index);
    const absent = choice.absent ?? "deleted";
    choice = index < 0 ? { cards, index: cards.length, absent } : { cards, index };
  }
  choices.set(id, choice);
  return choice;
}

/** A tab that slept may show old cards. A touch on them only brings the screen up to date. */
function apply(shown: OwnDeck, choice: Choice, history: Edit[]): void {
  const deck = findDeck(shown.id) ?? { ...shown, cards: [] };
  if (same(deck.cards, shown.cards)) {
    choices.set(deck.id, choice);
    edits.set(deck.id, history.slice(-EDITS_KEPT));
    saveDeck({ ...deck, cards: choice.cards });
  } else touched.value = {};
}

export function editCards(deck: OwnDeck, after: Choice): void {
  apply(deck, after, [...(edits.get(deck.id) ?? []), { before: chosenIn(deck), after }]);
}

/** None once another tab has changed the deck: going back would throw its work away. */
export function lastEdit({ id, cards }: OwnDeck): Edit | undefined {
  const last = edits.get(id)?.at(-1);
  return last && same(last.after.cards, cards) ? last : undefined;
}

export function undo(deck: OwnDeck): void {
  const edit = lastEdit(deck);
  if (edit) apply(deck, edit.before, edits.get(deck.id)?.slice(0, -1) ?? []);
}
