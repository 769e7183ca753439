// What a teacher chooses: as an address, and as an order for puzzles. No DOM.

import { ApiError, backend, type PrintOrder } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { ownDeck } from "../../decks/ownDecks.ts";
import { DECK_NAMES, KINDS, MOST_PUZZLES_AT_ONCE } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import type { PuzzleOrder, Question } from "../../protocol.gen.ts";
import { identity } from "../../puzzle/figure.ts";
import { kindOf } from "../../puzzle/kinds.ts";
import type { Kind } from "../../rules/marking.ts";
import { type Chosen, type Piece, questionOf } from "./pieces.ts";

export const USUAL_CHOICE: Chosen = {
  kinds: ["axes", "image"],
  level: 2,
  count: 10,
  straight: false,
};

/** Junior cards are played on fewer lines than a puzzle has. */
export const GAME_DECKS = DECK_NAMES.filter((name) => name !== "junior");

const CHOICES = /^(?:([a-z+]+)(?:\/([1-5])(?:\/([1-9]\d?))?)?)?$/;
const OPTION = /^(straight|outlines|deck=.+)$/;

/** Reads what `chooserAddress` writes after `new/`, or its start. Nothing if a part is unknown. */
export function readChoice(detail: string): Chosen | undefined {
  const parts = detail.split("/").filter(Boolean);
  const match = CHOICES.exec(parts.filter((part) => !OPTION.test(part)).join("/"));
  if (!match) return undefined;
  const [, names, level = USUAL_CHOICE.level, count = USUAL_CHOICE.count] = match;
  const kinds = [...new Set(names?.split("+") ?? USUAL_CHOICE.kinds)] as Kind[];
  const isKnown = kinds.every((kind) => KINDS.includes(kind));
  if (!isKnown || Number(count) > MOST_PUZZLES_AT_ONCE) return undefined;
  return {
    kinds,
    level: Number(level),
    count: Number(count),
    straight: parts.includes("straight"),
    outlines: parts.includes("outlines"),
    deck: parts.find((part) => part.startsWith("deck="))?.slice("deck=".length),
  };
}

export const mayBeOutlines = ({ kinds, deck }: Chosen) =>
  !deck && kinds.every((kind) => kindOf({ kind }).gives.includes("outline"));

const gameDeck = (deck?: string) => GAME_DECKS.find((name) => name === deck);

export const isDeckGone = ({ deck }: Chosen) =>
  !!deck && !gameDeck(deck) && !ownDeck(deck)?.cards.length;

/** With the cards of a home-made deck, if one is chosen and still here. */
export function orderOf(chosen: Chosen, seed?: number): PuzzleOrder | undefined {
  if (isDeckGone(chosen)) return undefined;
  const { kinds, level, count, straight, deck } = chosen;
  const outlines = !!chosen.outlines && mayBeOutlines(chosen);
  const cards = deck ? ownDeck(deck)?.cards : undefined;
  return { kinds, level, count, straight, outlines, seed, cards } as PuzzleOrder;
}

/** Sheets of new puzzles like a piece's. A piece outlives its deck, and then gets new cards. */
export function sheetsLike({ chosen, questions }: Piece): PrintOrder {
  const kinds = [...new Set(questions.map(({ kind }) => kind))];
  const { level, straight } = chosen;
  const named = gameDeck(chosen.deck);
  if (named) return { kinds, straight, deck: named } as PrintOrder;
  const own = chosen.deck ? ownDeck(chosen.deck) : undefined;
  if (own?.cards.length) return { kinds, straight, deck: own.cards, title: own.name } as PrintOrder;
  const outlines = !!chosen.outlines && mayBeOutlines({ ...chosen, kinds });
  return { kinds, straight, outlines, difficulty: level } as PrintOrder;
}

/** Some levels have few outlines. Python then says how many, for that seed. */
async function asManyAsExist(order: PuzzleOrder) {
  const seeded = { ...order, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
  return backend.puzzles(seeded).catch((error: ApiError) => {
    if (error.params.cause !== "too_few_outlines") throw error;
    return backend.puzzles({ ...seeded, count: Number(error.params.most) });
  });
}

/** New puzzles that are not among `others`. There may be fewer than were asked for. */
export async function questionsFor(chosen: Chosen, others: Question[] = []): Promise<Question[]> {
  const { count } = chosen;
  const spare = { ...chosen, count: Math.min(count + others.length, MOST_PUZZLES_AT_ONCE) };
  // A piece outlives its deck, and then gets new cards.
  const order = orderOf(spare) ?? orderOf({ ...spare, deck: undefined });
  const name = gameDeck(chosen.deck);
  const dealt = name && { cards: await backend.cards(name) };
  const taken = new Set(others.map(identity));
  const puzzles = await asManyAsExist({ ...order, ...dealt } as PuzzleOrder);
  return puzzles
    .filter((puzzle) => !taken.has(identity(puzzle)))
    .slice(0, count)
    .map(questionOf);
}

const SPARES = 5;

/** Another of the same kind and level, if possible on a card that the piece does not have. */
export async function another({ chosen, questions }: Piece, old: Question) {
  const like = { ...chosen, kinds: [old.kind], level: old.level ?? chosen.level, count: SPARES };
  const spares = await questionsFor(like, questions);
  const onNewCards = spares.filter(({ card }) => !questions.some((each) => each.card === card));
  const best = onNewCards.length ? onNewCards : spares;
  // A deck gives its cards in order, so the first spare would bring back the puzzle just swapped.
  return best.at(Math.floor(Math.random() * best.length));
}

/** Why `backend.puzzles` failed. */
export function explainOrder(error: unknown): string {
  const cause = error instanceof ApiError && error.params.cause;
  return cause === "no_suitable_card" ? t("choice.unsuitable") : explain(error);
}
