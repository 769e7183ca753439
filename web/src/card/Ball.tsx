import { type Ball, COLOURS, type Colour, type Point } from "../rules/card.ts";
import { drawn, look } from "./shapes.ts";

const disc = ([x, y]: Point, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/**
 * Symmetric about all four line directions, so half a ball and its image make a whole one.
 * All the balls `at` these points share three SVG paths, since each element slows a weak phone.
 */
export function BallShape({ colour, at = [[0, 0]] }: { colour: Colour; at?: Point[] }) {
  const { fill, edge, mark, polygon, dots, rings } = look.balls[colour];
  const discs = (r: number) => at.map((centre) => disc(centre, r)).join("");
  const marks = at.flatMap(([x, y]) => [
    polygon.length ? `M${polygon.map((n, index) => n + (index % 2 ? y : x))}Z` : "",
    ...dots.map(([dx = 0, dy = 0, r = 0]) => disc([x + dx, y + dy], r)),
    ...rings.map(([r = 0, width = 0]) => disc([x, y], r + width / 2) + disc([x, y], r - width / 2)),
  ]);
  return (
    <>
      <path d={discs(look.ball)} fill={fill} stroke={edge} stroke-width={look.ballEdge} />
      <path d={discs(look.ball - 3.5)} fill="none" stroke="#fff3" stroke-width="3" />
      <path d={marks.join("")} fill={mark} fill-rule="evenodd" />
    </>
  );
}

export function Balls({ balls }: { balls: Ball[] }) {
  return (
    <>
      {COLOURS.map((colour) => {
        const at = balls.filter((ball) => ball.colour === colour).map((ball) => drawn(ball.at));
        return at.length > 0 && <BallShape key={colour} colour={colour} at={at} />;
      })}
    </>
  );
}

const EDGE = look.ball + look.ballEdge;

/** A ball the size of the text around it. */
export function BallIcon({ colour }: { colour: Colour }) {
  return (
    <svg class="ball-icon" viewBox={`${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`} aria-hidden="true">
      <BallShape colour={colour} />
    </svg>
  );
}
