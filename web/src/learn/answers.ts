// What is right on a card, and what may be said of it in a hint.

import type { Line } from "../protocol.gen.ts";
import { facings, LINES, type View } from "../rules/mirror.ts";
import { count, rank } from "../rules/score.ts";

export const isBest = (card: string, view: View) =>
  count(card, view).points === rank(card)[0].points;

export const bestOf = (card: string, views: View[]): View | undefined =>
  [...views].sort((a, b) => count(card, b).points - count(card, a).points)[0];

export const HINTS = 3;

/** The colour that earns the best view most of its points. */
export function richest(card: string): "R" | "B" | "G" {
  const { red, blue, green } = count(card, rank(card)[0]);
  return green >= Math.abs(red - blue) ? "G" : red > blue ? "R" : "B";
}

/** The second hint picks out the best line and the two beside it; the third, that line alone. */
export function hintedLines(card: string, hints: number): Line[] {
  const { line, facing } = rank(card)[0];
  if (hints < 2) return [];
  return hints === 2 ? LINES.filter((other) => facings(other).includes(facing)) : [line];
}
