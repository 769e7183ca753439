// Which ways across a line are marked, and where their strokes go. No DOM.

import type { Point } from "../rules/card.ts";
import { depth, heading, reflect, type View } from "../rules/mirror.ts";
import { distance } from "./figure.ts";

/** Lengths are in squares, from the line. */
export interface Way {
  from: Point;
  length: number;
  /** The longest stretch that has none of `among` on it, on either side of the line. */
  clear: [number, number];
}

export function waysAcross(view: View, from: Point[], among: Point[] = from): Way[] {
  const [dx, dy] = heading(view.facing);
  const inLine = (a: Point, b: Point) => (a[0] - b[0]) * dy === (a[1] - b[1]) * dx;
  const far = (at: Point) => distance(at, reflect(view, at)) / 2;
  return (
    from
      .filter((at) => depth(view, at))
      .sort((a, b) => far(a) - far(b))
      // Of two along one perpendicular, the longer would run over the shorter and its ends.
      .filter((at, n, all) => all.findIndex((other) => inLine(at, other)) === n)
      .map((at) => {
        const length = far(at);
        const passed = among.filter((other) => inLine(at, other) && far(other) < length);
        const stops = [0, ...passed.map(far), length].sort((a, b) => a - b);
        const stretches = stops.slice(1).map((end, n): Way["clear"] => [stops[n] as number, end]);
        const [clear] = stretches.sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
        return { from: at, length, clear: clear as Way["clear"] };
      })
  );
}
