// A geometry teacher's marks, to draw on a card: `<Crossings view from={places} />`.

import { drawn, look } from "../card/shapes.ts";
import type { Point } from "../rules/card.ts";
import { heading, reflect, type View } from "../rules/mirror.ts";
import { waysAcross } from "./ways.ts";
import "./drawing.css";

const SQUARE = 14;

interface Props {
  view: View;
  from: Point[];
  /** Every place that is taken, if there are others: the strokes keep clear of them. */
  among?: Point[];
  /** They are an outline's corners, with no ball to stop at. */
  corners?: boolean;
}

/** The way from each place to its image, with the right angle, and like strokes on equal lengths. */
export function Crossings({ view, from, among, corners }: Props) {
  const [dx, dy] = heading(view.facing);
  const ways = waysAcross(view, from, among);
  const lengths = [...new Set(ways.map(({ length }) => length))];
  const radius = corners ? 9 : look.ball;
  return (
    <g class="puzzle-crossings">
      {ways.map(({ from: at, length, clear: [near, far] }) => {
        const [start, end] = [drawn(at), drawn(reflect(view, at))];
        const reach = length * look.cell - radius;
        const middle = ((near ? near * look.cell + radius : SQUARE) + far * look.cell - radius) / 2;
        const count = lengths.indexOf(length) + 1;
        const strokes = Array.from({ length: count }, (_, n) => {
          const x = middle + 6 * (n - (count - 1) / 2);
          return `M${x} -9v18M${-x} -9v18`;
        });
        const way = `M0 0H${reach}M0 0H${-reach}`;
        const d = `M0 ${-SQUARE}h${SQUARE}V0${strokes.join("")}`;
        const foot = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
        const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
        return (
          <g key={`${at}`} transform={`translate(${foot}) rotate(${turn})`}>
            <path class="halo" d={corners ? d : way + d} />
            <path class={corners ? "dashed" : undefined} d={way} />
            <path d={d} />
          </g>
        );
      })}
    </g>
  );
}
