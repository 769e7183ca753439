import type { View } from "../../rules/mirror.ts";
import { best, lineHints, ownMirror } from "./best.ts";
import type { Descriptor } from "./kind.ts";

export const target: Descriptor = {
  name: "puzzle.kind.target",
  gives: ["points"],
  takes: "view",
  task: () => "target",
  prompts: { side: "puzzle.side.target", sure: "puzzle.sure.target" },
  counted: true,
  hints: lineHints,
  solution: ({ answer }, n) => [{ as: "mirror", view: answer[n] as View }, "puzzle.key.target"],
  fault: ownMirror,
  scored: "puzzle.scoresInstead",
  reasons: { ...best.reasons, unknown: "puzzle.why.target" },
};
