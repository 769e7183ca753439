import { Balls } from "../card/Ball.tsx";
import { drawn, look } from "../card/shapes.ts";
import { t } from "../platform/words.ts";
import type { Question } from "../protocol.gen.ts";
import { ruled } from "./Diagram.tsx";
import { ballsOf, cornered } from "./figure.ts";
import { ballsInWords } from "./words.ts";
import "./drawing.css";

const FEWEST_SQUARES = 4;

/** The picture that a `picture` puzzle asks for, as large as its square allows. */
export function Picture({ question }: { question: Question }) {
  const all = cornered(ballsOf(question.picture ?? []));
  const most = (axis: 0 | 1) => Math.max(...all.map(({ at }) => at[axis]));
  const squares = Math.max(most(0), most(1), FEWEST_SQUARES);
  const [x, y] = drawn([(most(0) + 1) / 2, (most(1) + 1) / 2]);
  const side = (squares + 0.1) * look.cell;
  const rules = Array.from(
    { length: 2 * squares },
    (_, n) => ruled([n - 2, -9], [n - 2, 19]) + ruled([-9, n - 2], [19, n - 2]),
  );
  return (
    <svg
      class="puzzle-picture"
      viewBox={`${x - side / 2} ${y - side / 2} ${side} ${side}`}
      role="img"
      aria-label={t("puzzle.picture", { balls: ballsInWords(question, all) })}
    >
      <rect x={x - side} y={y - side} width={2 * side} height={2 * side} fill="#fff" />
      <path class="puzzle-squares" d={rules.join("")} />
      <Balls balls={all} />
    </svg>
  );
}
