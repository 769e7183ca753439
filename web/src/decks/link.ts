// A deck in an address. docs/programmers/formats.md gives the format: a link must open in every later release.

import { MOST_CARDS } from "../facts.gen.ts";
import {
  BadLink,
  packBytes,
  packCard,
  packLink,
  packNumber,
  unpackLink,
} from "../platform/packing.ts";
import { type Deck, tidyName } from "./deck.ts";

const VERSION = "1";

/** What follows `#deck/`. */
export const pack = ({ name, cards }: Deck) =>
  packLink(VERSION, [
    packNumber(cards.length, 2),
    ...cards.map(packCard),
    packBytes(new TextEncoder().encode(name)),
  ]);

export function unpack(packed: string): Deck | "damaged" | "newer" {
  const deck = unpackLink(packed, VERSION, (from) => {
    const cards = Array.from({ length: from.number(2, MOST_CARDS) }, () => from.card());
    if (!cards.length) throw new BadLink();
    return { name: tidyName(from.text(Math.floor(from.left / 2))), cards };
  });
  return deck === "oversized" ? "damaged" : deck;
}
