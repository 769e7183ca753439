import { COLOURS, type Colour, type Point } from "../rules/card.ts";
import { tally } from "../rules/score.ts";
import { BallShape } from "./Ball.tsx";
import { number } from "./numbers.ts";
import { HALF, look } from "./shapes.ts";
import { STEP } from "./steps.ts";

export const SUM_HEIGHT = 112;
const TOP = HALF - SUM_HEIGHT + 8;
const TOTAL_WIDTH = 104;
const GAP = 14;
const LABEL_WIDTH = 48;

// Made once, so that no step of the reveal draws them again.
const SHAPES = Object.fromEntries(
  COLOURS.map((colour) => [colour, <BallShape key={colour} colour={colour} />]),
);

interface Props {
  balls: { colour: Colour; from: Point }[];
  fromScale: number;
  step: number;
}

/** The balls fly into three heaps: red over blue, to cancel in pairs; then green; then yellow. */
export function Sum({ balls, fromScale, step }: Props) {
  const of = (colour: Colour) => balls.filter((ball) => ball.colour === colour);
  const [red, blue, green, yellow] = [of("R"), of("B"), of("G"), of("Y")];
  const pairs = Math.min(red.length, blue.length);
  const difference = Math.abs(red.length - blue.length);
  const inTwoRows = (heap: Props["balls"]) => {
    const half = Math.ceil(heap.length / 2);
    return [heap.slice(0, half), heap.slice(half)];
  };
  const heaps = [
    { rows: [red, blue], pairs, label: `${difference}` },
    { rows: inTwoRows(green), pairs: 0, label: `+ ${green.length}` },
    { rows: inTwoRows(yellow), pairs: 0, label: `− ${yellow.length}` },
  ]
    .map((heap) => ({ ...heap, columns: Math.max(...heap.rows.map((row) => row.length)) }))
    .filter((heap) => heap.columns > 0);

  const widthAt = (pitch: number, columns: number) => Math.max(columns * pitch, LABEL_WIDTH) + GAP;
  const allAt = (pitch: number) =>
    heaps.reduce((sum, heap) => sum + widthAt(pitch, heap.columns), TOTAL_WIDTH);
  let pitch = 30;
  while (allAt(pitch) > 2 * HALF - 2 * GAP) pitch--;

  const gathered = step >= STEP.gather;
  const cancelled = step >= STEP.cancel;
  const rowY = (row: number) => TOP + 38 + (row - 0.5) * pitch;
  let right = -allAt(pitch) / 2;
  return (
    <g>
      <rect
        class="fades tray"
        opacity={gathered ? 1 : 0}
        x={4 - HALF}
        y={TOP}
        width={2 * HALF - 8}
        height={SUM_HEIGHT - 10}
        rx="18"
      />
      {heaps.map(({ rows, pairs, label, columns }) => {
        const width = widthAt(pitch, columns);
        right += width;
        const middle = right - width / 2;
        const columnX = (column: number) => middle + (column - (columns - 1) / 2) * pitch;
        return (
          <g key={label}>
            <g class="gathers" opacity={gathered ? 1 : 0}>
              {step > STEP.card &&
                rows.flatMap((row, rowIndex) =>
                  row.map(({ colour, from }, column) => (
                    <g
                      key={`${from}`}
                      class="flies"
                      opacity={cancelled && column < pairs ? 0.55 : 1}
                      style={{
                        transform: gathered
                          ? `translate(${columnX(column)}px,${rowY(rowIndex)}px)
                        scale(${(pitch - 2) / (2 * look.ball + look.ballEdge)})`
                          : `translate(${from[0]}px,${from[1]}px) scale(${fromScale})`,
                      }}
                    >
                      {SHAPES[colour]}
                    </g>
                  )),
                )}
            </g>
            <g class="fades" opacity={cancelled ? 1 : 0}>
              <path
                class="strike"
                d={red
                  .slice(0, pairs)
                  .map(
                    (_, n) =>
                      `M${columnX(n) + pitch / 4} ${rowY(-0.3)}L${columnX(n) - pitch / 4} ${rowY(1.3)}`,
                  )
                  .join("")}
              />
              <text x={middle} y={TOP + 93} font-size="23">
                {label}
              </text>
            </g>
          </g>
        );
      })}
      <text
        class="fades total"
        opacity={step >= STEP.total ? 1 : 0}
        x={right + TOTAL_WIDTH / 2}
        y={TOP + 65}
        font-size="40"
      >
        = {number(tally(balls).points)}
      </text>
    </g>
  );
}
