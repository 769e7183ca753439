// What a teacher chooses, for a set, a worksheet or the projector.

import { ApiError } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { ownDeck } from "../../decks/ownDecks.ts";
import { t } from "../../platform/words.ts";
import type { PuzzleOrder } from "../../protocol.gen.ts";
import type { Kind } from "../../rules/marking.ts";

export interface Chosen {
  /** One or more, taken in turn. */
  kinds: Kind[];
  level: number;
  count: number;
  /** Upright and level lines only. */
  straight: boolean;
  /** The id of a deck on this device, whose cards set their own levels. */
  deck?: string;
}

export const USUAL_CHOICE: Chosen = {
  kinds: ["axes", "image"],
  level: 2,
  count: 10,
  straight: false,
};

/** Nothing, if the deck has gone: `PuzzleChoice` then says so. */
export function orderOf({ deck, ...chosen }: Chosen, seed?: number): PuzzleOrder | undefined {
  const { kinds, level, count, straight } = chosen;
  const cards = deck ? ownDeck(deck)?.cards : undefined;
  if (deck && !cards?.length) return undefined;
  return { kinds, level, count, straight, seed, cards } as PuzzleOrder;
}

/** Why `backend.puzzles` failed. */
export function explainOrder(error: unknown): string {
  const cause = error instanceof ApiError && error.params.cause;
  return cause === "no_suitable_card" ? t("choice.unsuitable") : explain(error);
}
