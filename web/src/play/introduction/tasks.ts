import type { View } from "../../rules/mirror.ts";
import { count } from "../../rules/score.ts";

/** One idea, on a card that holds nothing else. Its words are `learn.NAME` and `learn.NAME.done`. */
export interface Task {
  name: "mirror" | "side" | "yellow" | "pairs";
  card: string;
  /** Where the mirror may stand: on different lines, or facing each side of one line. */
  choices: [View, ...View[]];
}

export const TASKS: Task[] = [
  { name: "mirror", card: "...../G..../...../.G.../.....", choices: [{ line: 5, facing: "W" }] },
  {
    name: "side",
    card: "...G./...../...../G.G../...G.",
    choices: [
      { line: 11, facing: "N" },
      { line: 11, facing: "S" },
    ],
  },
  {
    name: "yellow",
    card: "G...Y/.G.../...../...../G..Y.",
    choices: [
      { line: 5, facing: "W" },
      { line: 11, facing: "N" },
    ],
  },
  {
    name: "pairs",
    card: "RB.../...RB/...../...R./BR..R",
    choices: [
      { line: 5, facing: "W" },
      { line: 5, facing: "E" },
    ],
  },
];

export const isBest = ({ card, choices }: Task, view: View) =>
  choices.every((other) => count(card, other).points <= count(card, view).points);
