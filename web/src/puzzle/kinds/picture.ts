import type { Line, Puzzle } from "../../protocol.gen.ts";
import { flapOf, viewOf } from "../figure.ts";
import { ownMirror } from "./best.ts";
import type { Descriptor } from "./kind.ts";

/** A mirror that makes nearly the picture. */
function nearMirror({ mistakes }: Puzzle, offered: readonly Line[]) {
  const tempting = mistakes.flatMap((mistake) => mistake.answer);
  return viewOf(tempting.find(({ line }) => line && offered.includes(line)));
}

export const picture: Descriptor = {
  name: "puzzle.kind.picture",
  gives: ["picture"],
  takes: "view",
  task: () => "picture",
  prompts: { side: "puzzle.side", sure: "puzzle.sure.picture" },
  none: "puzzle.none.picture",
  // There is a hint even where no mirror is right, or its lack would be the answer.
  hints(puzzle, offered) {
    const view =
      viewOf(puzzle.answer[0]) ?? nearMirror(puzzle, offered) ?? flapOf(offered[0] as Line);
    return [{ word: "puzzle.hint.picture", view, lit: [view.line] }];
  },
  solution(puzzle, n, offered) {
    const view = viewOf(puzzle.answer[n]);
    if (view) return [{ as: "mirror", view }, "puzzle.key.picture"];
    const near = nearMirror(puzzle, offered);
    if (near) return [{ as: "mirror", view: near }, "puzzle.key.nearMirror"];
    return [{ as: "card" }, "puzzle.key.noMirror"];
  },
  fault: ownMirror,
  reasons: {
    slid: "puzzle.why.pictureSlid",
    turned: "puzzle.why.pictureTurned",
    wrong_colour: "puzzle.why.pictureColour",
    wrong_side: "puzzle.why.otherSide",
    wrong_distance: "puzzle.why.pictureParallel",
    wrong_slope: "puzzle.why.pictureSlope",
    mirror_missed: "puzzle.why.mirrorMissed",
    unknown: "puzzle.why.picture",
  },
  lesson: "fold",
  advice: { wrong_distance: "parallel" },
};
