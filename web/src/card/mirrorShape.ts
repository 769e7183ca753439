// The standing mirror, seen by an eye above the card and in front of the glass. Each point is drawn
// where the eye's ray meets the card's plane, so the card keeps its shape, and what the glass shows
// is exactly the card reflected in the line.

import type { Point } from "../rules/card.ts";
import { ends, heading, type View } from "../rules/mirror.ts";
import { drawn } from "./shapes.ts";

/** The middle of the mirror's foot, and how far it has turned clockwise from facing south, in radians. */
export interface Pose {
  at: Point;
  turn: number;
}

export function poseOf({ line, facing }: View): Pose {
  const [[x0, y0], [x1, y1]] = ends(line);
  const [dx, dy] = heading(facing);
  const at = drawn([(x0 + x1) / 2, (y0 + y1) / 2]);
  return { at, turn: Math.atan2(-dx, dy) };
}

export const HALF_WIDTH = 200;
const HEIGHT = 250;
const CORNER = 76;
const EYE = { height: 1280, distance: 900 };

/** The glass's edge, `wider` all round and `back` from the line, for a mirror that faces south. */
export function edge(wider = 0, back = 0): Point[] {
  const radius = CORNER + wider;
  const corner = Array.from({ length: 9 }, (_, n): Point => {
    const angle = (n * Math.PI) / 16;
    return [
      HALF_WIDTH - CORNER + radius * Math.cos(angle),
      HEIGHT - CORNER + radius * Math.sin(angle),
    ];
  });
  const right = [[HALF_WIDTH + wider, 0] as Point, ...corner].map(([x, height]): Point => {
    const nearer = EYE.height / (EYE.height - height);
    return [x * nearer, height && EYE.distance - (EYE.distance + back) * nearer];
  });
  return [...right, ...right.map(([x, y]): Point => [-x, y]).reverse()];
}

export const GLASS = edge();
export const FRAME = edge(11, 6);

/** How much taller to draw the glass. On a short diagonal it must show balls that are further off. */
export function stretch({ at, turn }: Pose): number {
  const offCentre = Math.min(Math.hypot(...at), 42) / 42;
  return 1 + Math.abs(Math.sin(2 * turn)) * (0.17 * offCentre - 0.07);
}

export function turned([x, y]: Point, turn: number): Point {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Where a point of the mirror is drawn. */
export function placed(pose: Pose, [x, y]: Point): Point {
  const { at, turn } = pose;
  const [dx, dy] = turned([x, y * stretch(pose)], turn);
  return [at[0] + dx, at[1] + dy];
}
