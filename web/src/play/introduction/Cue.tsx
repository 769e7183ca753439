import { moveTo } from "../../card/shapes.ts";
import type { Point } from "../../rules/card.ts";

const HAND = "M-5 5a5 5 0 0 1 10 0v13l14 3q6 1.5 5 8l-3 17h-22l-14-18q4-7 12 2z";

/** Says where to touch: a ring, and a hand that points at it. Drawn within a `Card`. */
export function Cue({ at, ring = 28 }: { at: Point; ring?: number }) {
  return (
    <g class="cue" transform={moveTo(at)}>
      <circle r={ring} />
      <g transform={`translate(0 ${ring / 2})`}>
        <path d={HAND} />
      </g>
    </g>
  );
}
