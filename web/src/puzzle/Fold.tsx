import { BallShape } from "../card/Ball.tsx";
import { poseOf } from "../card/mirrorShape.ts";
import { moveTo, part, path } from "../card/shapes.ts";
import type { Line } from "../protocol.gen.ts";
import type { Ball, Point } from "../rules/card.ts";
import { depth, reflect } from "../rules/mirror.ts";
import { Mark } from "./Diagram.tsx";
import { flapOf, unmatched } from "./figure.ts";

interface Props {
  line: Line;
  balls: Ball[];
  outline?: Point[];
}

/** To draw on a `Diagram`: a tracing of one side folds onto the other, and what misses is crossed. */
export function Fold({ line, balls, outline }: Props) {
  const flap = flapOf(line);
  const { at, turn } = poseOf(flap);
  const degrees = (turn * 180) / Math.PI;
  const paper = `${path(part(flap))}Z`;
  const traced = balls.filter((ball) => depth(flap, ball.at) > 0);
  const lone = unmatched(balls, line);
  const marked = lone.length ? lone.map(({ at }) => at) : traced.map(({ at }) => reflect(flap, at));
  return (
    <>
      <clipPath id={`flap-${line}`}>
        <path d={paper} />
      </clipPath>
      {/* The fold is a flip about the x axis, so the line is first brought there. */}
      <g transform={`translate(${at}) rotate(${degrees})`}>
        <g class="puzzle-flap">
          <g transform={`rotate(${-degrees}) translate(${-at[0]} ${-at[1]})`}>
            <path class="tracing" d={paper} />
            {outline ? (
              <path class="traced" d={path(outline)} clip-path={`url(#flap-${line})`} />
            ) : (
              traced.map((ball) => (
                <g key={`${ball.at}`} transform={moveTo(ball.at)}>
                  {/* One that misses is small, so that whatever it lands on can still be seen. */}
                  {lone.includes(ball) && <circle class="traced" r="24" />}
                  <g transform={`scale(${lone.includes(ball) ? 0.55 : 1})`}>
                    <BallShape colour={ball.colour} />
                  </g>
                </g>
              ))
            )}
          </g>
        </g>
      </g>
      <g class="puzzle-folded">
        {marked.map((at) => (
          <Mark key={`${at}`} at={at} right={!lone.length} />
        ))}
      </g>
    </>
  );
}
