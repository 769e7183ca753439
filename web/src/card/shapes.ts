// From the grid to the drawing, whose origin is the card's centre.

import look from "../../../src/miroir/look/look.json" with { type: "json" };
import type { Line } from "../protocol.gen.ts";
import type { Point } from "../rules/card.ts";
import { depth, ends, LINES, type View } from "../rules/mirror.ts";

export { look };
export const HALF = 3.5 * look.cell;
export const VIEW_BOX = `${-HALF} ${-HALF} ${2 * HALF} ${2 * HALF}`;

export const drawn = ([x, y]: Point): Point => [(x - 3) * look.cell, (y - 3) * look.cell];
export const moveTo = (point: Point) => `translate(${drawn(point)})`;
export const path = (points: readonly Point[]) => `M${points.map(drawn).join("L")}`;

/** One of the 24 cells that carry a number. */
export interface Spot {
  line: Line;
  end: number;
  at: Point;
}

export const SPOTS: Spot[] = LINES.flatMap((line) =>
  ends(line).map((at, end) => ({ line, end, at })),
);

/** The card's edge, with each round corner as a few points so that a line can cut it. */
export const OUTLINE: Point[] = [0, 1, 2, 3].flatMap((corner) => {
  const radius = look.corner / look.cell;
  const centre = (far: boolean) => (far ? 6.5 - radius : radius - 0.5);
  return Array.from({ length: 9 }, (_, step): Point => {
    const angle = ((corner + step / 8) * Math.PI) / 2;
    return [
      centre(corner === 0 || corner === 3) + radius * Math.cos(angle),
      centre(corner < 2) + radius * Math.sin(angle),
    ];
  });
});

/** The part of the card in front of the mirror or, with `side` -1, behind it. */
export function part(view: View, side = 1): Point[] {
  return OUTLINE.flatMap((from, index): Point[] => {
    const to = OUTLINE[(index + 1) % OUTLINE.length] as Point;
    const [a, b] = [side * depth(view, from), side * depth(view, to)];
    const kept = a >= 0 ? [from] : [];
    if (a * b >= 0) return kept;
    const along = a / (a - b);
    return [...kept, [from[0] + along * (to[0] - from[0]), from[1] + along * (to[1] - from[1])]];
  });
}

/** Where a pointer is on the grid of a card that fills `element`. */
export function pointOn(element: Element, event: { clientX: number; clientY: number }): Point {
  const box = element.getBoundingClientRect();
  return [
    ((event.clientX - box.left) / box.width) * 7 - 0.5,
    ((event.clientY - box.top) / box.height) * 7 - 0.5,
  ];
}

/** The number under a dragged pawn. A small hand may miss it by a little. */
export function spotNear([x, y]: Point, lines: readonly Line[]): Spot | undefined {
  const distance = ({ at }: Spot) => Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y));
  const near = SPOTS.filter((spot) => lines.includes(spot.line) && distance(spot) < 0.7);
  return near.sort((a, b) => distance(a) - distance(b))[0];
}

/** The turn, in degrees, that makes a rim cell upright for whoever sits nearest. */
export function outward([x, y]: Point): number {
  // The corners face the top and the bottom: on its side, an 8 is no number.
  if (y === 6) return 0;
  if (y === 0) return 180;
  return x === 0 ? 90 : 270;
}
