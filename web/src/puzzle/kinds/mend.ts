import type { Line } from "../../protocol.gen.ts";
import { balls } from "../../rules/card.ts";
import { ballsOf, bestFold, flapOf } from "../figure.ts";
import { CROSSING_REASONS, crossedBalls } from "./image.ts";
import type { Descriptor } from "./kind.ts";

export const mend: Descriptor = {
  name: "puzzle.kind.mend",
  gives: [],
  takes: "balls",
  task: () => "mend",
  needsSymmetry: true,
  hints({ axes }) {
    const line = axes?.[0] as Line;
    return [{ word: "puzzle.hint.mend", view: flapOf(line), lit: [line] }];
  },
  solution: ({ answer, axes }, n) => [
    { as: "fold", line: axes?.[n] as Line, placed: ballsOf(answer.slice(n, n + 1)) },
    "puzzle.key.mend",
  ],
  fault(puzzle, wrong, offered) {
    if (wrong.mistake) return crossedBalls(puzzle, wrong);
    const placed = ballsOf(wrong.answer);
    return { as: "fold", line: bestFold([...balls(puzzle.card), ...placed], offered), placed };
  },
  reasons: { ...CROSSING_REASONS, unknown: "puzzle.why.mend" },
  lesson: "complete",
};
