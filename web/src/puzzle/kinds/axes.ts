import { balls } from "../../rules/card.ts";
import { bestFold, flapOf, linesOf } from "../figure.ts";
import type { Descriptor } from "./kind.ts";

export const axes: Descriptor = {
  name: "puzzle.kind.axes",
  gives: ["outline"],
  takes: "lines",
  task: () => "axes",
  none: "puzzle.none.axes",
  missed: "axis_missed",
  needsSymmetry: true,
  hints({ card, answer }, offered) {
    const line = linesOf(answer)[0] ?? bestFold(balls(card), offered);
    // A lit line would look chosen.
    return [{ word: "puzzle.hint.fold", view: flapOf(line), lit: [] }];
  },
  solution({ card, answer }, n, offered) {
    const lines = linesOf(answer);
    const line = lines[n] ?? bestFold(balls(card), offered);
    return [{ as: "fold", line, lines }, lines.length ? "puzzle.key.axes" : "puzzle.key.noAxis"];
  },
  fault(puzzle, { answer }) {
    const chosen = linesOf(answer);
    const line = chosen.find((line) => !linesOf(puzzle.answer).includes(line));
    return line ? { as: "fold", line } : { as: "card", lit: chosen };
  },
  reasons: {
    slid: "puzzle.why.axisSlid",
    turned: "puzzle.why.axisTurned",
    wrong_colour: "puzzle.why.axisColour",
    wrong_distance: "puzzle.why.axisParallel",
    axis_missed: "puzzle.why.axisMissed",
    none: "puzzle.why.hasAxis",
    unknown: "puzzle.why.axes",
  },
  lesson: "fold",
  advice: { wrong_distance: "parallel" },
};
