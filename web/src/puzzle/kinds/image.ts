import type { Puzzle } from "../../protocol.gen.ts";
import { ballsOf, type Crossing, missedCrossing } from "../figure.ts";
import type { Descriptor, Drawing, Wrong } from "./kind.ts";

export function crossedBalls(puzzle: Puzzle, { answer, mistake }: Wrong): Drawing {
  const placed = ballsOf(answer);
  return { as: "crossed", placed, way: missedCrossing(puzzle, placed, mistake) };
}

export const CROSSING_REASONS = {
  wrong_colour: "puzzle.why.ballColour",
  slope_ignored: "puzzle.why.slopeIgnored",
  wrong_distance: "puzzle.why.ballDistance",
} as const;

export const image: Descriptor = {
  name: "puzzle.kind.image",
  gives: ["view", "outline"],
  takes: "balls",
  task: ({ outline }) => (outline ? "outline" : "image"),
  missed: "ball_missed",
  hints: (puzzle) => [
    { word: "puzzle.hint.across", lit: [], ...(missedCrossing(puzzle, [], null) as Crossing) },
  ],
  solutions: 1,
  solution: () => [{ as: "completed" }, "puzzle.key.image"],
  fault: crossedBalls,
  reasons: {
    ...CROSSING_REASONS,
    slid: "puzzle.why.imageSlid",
    turned: "puzzle.why.imageTurned",
    wrong_side: "puzzle.why.imageSide",
    ball_missed: "puzzle.why.ballMissed",
    unknown: "puzzle.why.image",
  },
  lesson: "complete",
  advice: { wrong_side: "same_side" },
};
