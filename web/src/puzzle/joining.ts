// Joins the corners that a player has placed behind the mirror. No DOM.

import type { Point } from "../rules/card.ts";
import { depth, reflect, type View } from "../rules/mirror.ts";
import { distance, same } from "./figure.ts";

export type Side = [Point, Point];

const sidesOf = (corners: (Point | undefined)[]) =>
  corners.flatMap((from, n): Side[] => {
    const to = corners[n + 1];
    return from && to ? [[from, to]] : [];
  });

const length = (sides: Side[]) => sides.reduce((sum, side) => sum + distance(...side), 0);

/** `shape` moved onto `placed`, if it fits exactly. */
function laidOn(shape: Point[], placed: Point[]): Point[] | undefined {
  const [x0, y0] = shape[0] as Point;
  return placed
    .map(([x1, y1]) => shape.map(([x, y]): Point => [x - x0 + x1, y - y0 + y1]))
    .find((moved) => moved.every((at) => placed.some((other) => same(at, other))));
}

/**
 * The sides to draw. Each placed corner stands for the nearest corner of the true image, however far
 * that is, so a wrong corner is joined just as a right one is and the drawing tells nothing.
 */
export function joined(outline: Point[], view: View, placed: Point[]): Side[] {
  const front = outline.filter((at) => depth(view, at) > 0);
  const image = outline.map((at) => reflect(view, at));
  const fits = (shape: Point[]) =>
    placed.length === shape.length ? laidOn(shape, placed) : undefined;
  // A whole copy that is slid, turned or too far away is drawn as its maker sees it.
  const flipped = front.map((at) => reflect(view, at));
  const copy = fits(flipped) ?? fits(front) ?? fits(front.map(([x, y]): Point => [-x, -y]));
  if (copy && `${copy}` !== `${flipped}`) {
    const [start, end] = [outline[0], outline[outline.length - 1]] as Side;
    const ways = [sidesOf([start, ...copy, end]), sidesOf([end, ...copy, start])];
    return ways.sort((a, b) => length(a) - length(b))[0] as Side[];
  }
  const corners = image.map((at) => (depth(view, at) ? undefined : at));
  const pairs = placed.flatMap((at) => image.map((to, n) => ({ at, n, far: distance(at, to) })));
  for (const { at, n } of pairs.sort((a, b) => a.far - b.far)) {
    if (!corners[n] && !corners.includes(at)) corners[n] = at;
  }
  return sidesOf(corners);
}
