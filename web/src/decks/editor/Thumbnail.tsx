import { useMemo } from "preact/hooks";
import { BallShape } from "../../card/Ball.tsx";
import { look, moveTo } from "../../card/shapes.ts";
import { balls, COLOURS } from "../../rules/card.ts";

const HALF = 2.7 * look.cell;

/** Once on each screen with thumbnails, so that five hundred of them stay light. */
export function ThumbBalls() {
  return (
    <svg class="unseen" aria-hidden="true">
      <defs>
        {COLOURS.map((colour) => (
          <g key={colour} id={`thumb-${colour}`} transform="scale(1.25)">
            <BallShape colour={colour} />
          </g>
        ))}
      </defs>
    </svg>
  );
}

/** A card's balls, without its lines. */
export function Thumbnail({ card }: { card: string }) {
  return useMemo(
    () => (
      <svg
        class="thumbnail"
        viewBox={`${-HALF} ${-HALF} ${2 * HALF} ${2 * HALF}`}
        aria-hidden="true"
        data-card={card}
      >
        {balls(card).map(({ at, colour }) => (
          <use key={`${at}`} href={`#thumb-${colour}`} transform={moveTo(at)} />
        ))}
      </svg>
    ),
    [card],
  );
}
