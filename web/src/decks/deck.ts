// A home-made deck, and the edits to its cards.

import type { Colour, Point } from "../rules/card.ts";

export interface Deck {
  name: string;
  /** Card codes. */
  cards: string[];
}

export type Paint = Colour | ".";

export const LONGEST_NAME = 40;
export const BLANK = "...../...../...../...../.....";

/** A file or a link may bring a card with no ball. It stays in its deck, and is never dealt. */
export const playable = (cards: string[]) => cards.filter((card) => card !== BLANK);

const offset = ([x, y]: Point) => (y - 1) * 6 + x - 1;

export const paintAt = (card: string, at: Point) => card[offset(at)] as Paint;

export const painted = (card: string, at: Point, paint: Paint) =>
  card.slice(0, offset(at)) + paint + card.slice(offset(at) + 1);

export const spliced = (cards: string[], index: number, removed: number, ...added: string[]) => [
  ...cards.slice(0, index),
  ...added,
  ...cards.slice(index + removed),
];

export const moved = (cards: string[], from: number, to: number) =>
  spliced(spliced(cards, from, 1), to, 0, ...cards.slice(from, from + 1));

/** Where the card at `index` is once the deck has become `after`; or -1 if it was deleted. */
export function followed(before: string[], after: string[], index: number): number {
  const shorter = Math.min(before.length, after.length);
  const gained = after.length - before.length;
  let [start, end] = [0, before.length];
  while (start < shorter && before[start] === after[start]) start++;
  while (end > Math.max(start, start - gained) && before[end - 1] === after[end - 1 + gained])
    end--;
  if (index < start) return index;
  if (index >= end) return index + gained;
  // Among the cards that differ, it has moved, or else it was repainted where it lay.
  const changed = after.slice(start, end + gained);
  const found = changed.indexOf(before[index] ?? "");
  if (found >= 0) return start + found;
  return !gained && !before.slice(start, end).includes(after[index] ?? "") ? index : -1;
}

/** One line of visible text. Marks that reverse the reading order go too. */
export const tidyName = (name: string) =>
  [...name.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim()]
    .slice(0, LONGEST_NAME)
    .join("")
    .trim();

const stem = (name: string) => [...name].slice(0, LONGEST_NAME - 6).join("");

/** The name, numbered if it is taken. */
export function freeName(name: string, taken: string[]): string {
  let free = name;
  for (let n = 2; taken.includes(free); n++) free = `${stem(name)} (${n})`;
  return free;
}

/** Whether `freeName` could have given `free` for this name. */
export const isNamedAfter = (free: string, name: string) =>
  free === name || /^(.*) \(\d+\)$/.exec(free)?.[1] === stem(name);
