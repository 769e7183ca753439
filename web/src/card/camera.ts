// How the card and its mirror are fitted into their square.

import type { Point } from "../rules/card.ts";
import { FRAME, type Pose, placed, turned } from "./mirrorShape.ts";
import { drawn, HALF, OUTLINE } from "./shapes.ts";

/** From the eye to the card's centre, in widths of the card. */
const DISTANCE = 2.2;
export const TILT = 0.5;
const MARGIN = 4;

interface Camera {
  x: number;
  y: number;
  scale: number;
  /** How far it leans to look into the glass, in radians. */
  tilt: number;
}

export const OVERHEAD: Camera = { x: 0, y: 0, scale: 1, tilt: 0 };

/** The lean as a CSS transform, for a card `--width` wide. It is flat, so needs no 3D scene. */
export const leaning = (tilt: number, { turn }: Pose) =>
  `perspective(calc(var(--width,320px)*${DISTANCE})) rotate(${turn}rad) rotateX(${tilt}rad) rotate(${-turn}rad)`;

/** Where a point of the card's plane is seen. The camera leans about the mirror's direction. */
export function seen({ x, y, scale, tilt }: Camera, { turn }: Pose, point: Point): Point {
  const [along, forward] = turned(point, -turn);
  const size = scale / (1 - (forward * Math.sin(tilt)) / (2 * HALF * DISTANCE));
  const [dx, dy] = turned([along * size, forward * Math.cos(tilt) * size], turn);
  return [x + dx, y + dy];
}

/** Pulls back until the card and the whole mirror are in sight, above a strip left for the sum. */
export function wideShot(pose: Pose, strip = 0): Camera {
  const all = [...OUTLINE.map(drawn), ...FRAME.map((point) => placed(pose, point))];
  const leant = all.map((point) => seen({ ...OVERHEAD, tilt: TILT }, pose, point));
  return { ...fitted(leant, strip), tilt: TILT };
}

function fitted(all: Point[], strip: number): Camera {
  const range = (axis: 0 | 1) => {
    const values = all.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { span: high - low, middle: (low + high) / 2 };
  };
  const [across, down] = [range(0), range(1)];
  const room = 2 * (HALF - MARGIN);
  const scale = Math.min(room / across.span, (room - strip) / down.span);
  return { x: -across.middle * scale, y: -down.middle * scale - strip / 2, scale, tilt: 0 };
}
