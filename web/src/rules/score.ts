// The page's own scoring, for drawing sums and for challenges. At a table, Python's points stand.

import type { Line } from "../protocol.gen.ts";
import type { Colour } from "./card.ts";
import { LINES, sight, type View, viewsOf } from "./mirror.ts";

export interface Count {
  red: number;
  blue: number;
  green: number;
  yellow: number;
  points: number;
}

export function tally(seen: { colour: Colour }[]): Count {
  const of = (colour: Colour) => seen.filter((ball) => ball.colour === colour).length;
  const [red, blue, green, yellow] = [of("R"), of("B"), of("G"), of("Y")];
  return { red, blue, green, yellow, points: Math.abs(red - blue) + green - yellow };
}

export const count = (card: string, view: View) => tally(Object.values(sight(card, view)).flat());

export type Ranked = View & { points: number };

/** The lines, each with its better facing, best first. */
export function rank(card: string, lines: readonly Line[] = LINES): [Ranked, ...Ranked[]] {
  const bestFirst = (a: Ranked, b: Ranked) => b.points - a.points;
  const better = (line: Line) =>
    viewsOf(line)
      .map((view) => ({ ...view, points: count(card, view).points }))
      .sort(bestFirst)
      .slice(0, 1);
  return lines.flatMap(better).sort(bestFirst) as [Ranked, ...Ranked[]];
}
