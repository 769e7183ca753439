// The twelve lines, and what a mirror on one of them shows.

import look from "../../../src/miroir/look/look.json" with { type: "json" };
import type { Facing, Line } from "../protocol.gen.ts";
import { type Ball, balls, codeOf, type Point } from "./card.ts";

export interface View {
  line: Line;
  facing: Facing;
}

export const LINES = look.lines.map((_, index) => (index + 1) as Line);

const shape = (line: Line) =>
  look.lines[line - 1] as unknown as { ends: [Point, Point]; facings: [Facing, Facing] };

export const ends = (line: Line) => shape(line).ends;
export const facings = (line: Line) => shape(line).facings;
export const viewsOf = (line: Line) => facings(line).map((facing): View => ({ line, facing }));

/** One step away from the mirror, on the side that it faces. */
export function heading(facing: Facing): Point {
  const has = (letter: string) => Number(facing.includes(letter));
  return [has("E") - has("W"), has("S") - has("N")];
}

/** Positive in front of the mirror, 0 on its line, negative behind. */
export function depth({ line, facing }: View, [x, y]: Point): number {
  const [[x0, y0]] = ends(line);
  const [dx, dy] = heading(facing);
  return (x - x0) * dx + (y - y0) * dy;
}

export function reflect(view: View, point: Point): Point {
  const [dx, dy] = heading(view.facing);
  const steps = (2 * depth(view, point)) / (dx * dx + dy * dy);
  return [point[0] - steps * dx, point[1] - steps * dy];
}

const imageOf = (view: View, balls: Ball[]) =>
  balls.map((ball) => ({ ...ball, at: reflect(view, ball.at) }));

/** The balls in front, those on the line, and those in the image. */
export function sight(card: string, view: View): Record<"front" | "on" | "image", Ball[]> {
  const all = balls(card);
  const front = all.filter((ball) => depth(view, ball.at) > 0);
  return {
    front,
    on: all.filter((ball) => depth(view, ball.at) === 0),
    image: imageOf(view, front),
  };
}

const MIDDLE: View = { line: 11, facing: "N" };
const DIAGONAL: View = { line: 2, facing: "NE" };

/** The card, turned and flipped in all eight ways: reflecting in two lines alternately gives all eight. */
export function symmetries(card: string): string[] {
  let copy = balls(card);
  return Array.from({ length: 8 }, (_, n) => {
    copy = imageOf(n % 2 ? DIAGONAL : MIDDLE, copy);
    return codeOf(copy);
  });
}
