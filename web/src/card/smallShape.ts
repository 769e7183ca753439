// Where things go in a small mirror. Its line always runs through the middle of the square, so that
// the card and the glass are two equal halves, whichever line it is.

import type { Line } from "../protocol.gen.ts";
import type { Ball, Point } from "../rules/card.ts";
import { ends, sight, type View } from "../rules/mirror.ts";
import { look } from "./shapes.ts";

/** The glass, as a share of its frame. */
export const GLASS_SHARE = 0.925;
/** The balls stand closer than on the card, which leaves room to draw them larger. */
const CLOSER = 0.78;
/** From the middle to the furthest ball's centre, at most. */
const REACH = 156;
const WIDEST_CELL = 62;

/** `middle` is the parallel view through the card's centre. The balls are to be drawn at `scale`. */
export function smallShape(card: string, view: View) {
  const [[x0, y0], [x1, y1]] = ends(view.line);
  const fromMiddle = ([x, y]: Point): Point => [x - (x0 + x1) / 2, y - (y0 + y1) / 2];
  const moved = (ball: Ball) => ({
    ...ball,
    at: fromMiddle(ball.at).map((n) => 3 + n * CLOSER) as unknown as Point,
  });
  const { front, on, image } = sight(card, view);
  const furthest = Math.max(1, ...front.flatMap(({ at }) => fromMiddle(at).map(Math.abs)));
  return {
    // Lines are numbered in parallel threes, and the second of each passes through the centre.
    middle: { ...view, line: (3 * Math.ceil(view.line / 3) - 1) as Line },
    real: [...front, ...on].map(moved),
    image: image.map(moved),
    scale: Math.min(WIDEST_CELL, REACH / furthest) / (look.cell * CLOSER),
  };
}
