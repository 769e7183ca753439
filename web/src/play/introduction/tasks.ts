import type { View } from "../../rules/mirror.ts";

/** One idea, on a card that holds nothing else. Its words are `learn.NAME` and what follows. */
export interface Task {
  name: "mirror" | "green" | "red" | "line" | "side";
  card: string;
  /** For `side` the learner chooses the facing, and this is the better one. */
  view: View;
  /** Points to choose from: the right number, and what the usual mistakes give. */
  answers?: number[];
}

export const TASKS: [Task, ...Task[]] = [
  { name: "mirror", card: "...../G..../....G/.G.../.....", view: { line: 5, facing: "W" } },
  {
    name: "green",
    card: "G...G/..Y../...../...../.....",
    view: { line: 11, facing: "N" },
    answers: [2, 4, 6],
  },
  {
    name: "red",
    card: "....R/...B./....R/...R./.....",
    view: { line: 5, facing: "E" },
    answers: [0, 4, 8],
  },
  {
    name: "line",
    card: "...../G..../..G../...../.....",
    view: { line: 8, facing: "NW" },
    answers: [2, 3, 4],
  },
  { name: "side", card: "Y...G/...../...G./.Y.../....G", view: { line: 5, facing: "E" } },
];
