import { viewOf } from "../figure.ts";
import { ownMirror } from "./best.ts";
import type { Descriptor } from "./kind.ts";

export const picture: Descriptor = {
  name: "puzzle.kind.picture",
  gives: ["picture"],
  takes: "view",
  task: () => "picture",
  prompts: { side: "puzzle.side", sure: "puzzle.sure.picture" },
  none: "puzzle.none.picture",
  solution({ answer, mistakes }, n, offered) {
    const view = viewOf(answer[n]);
    if (view) return [{ as: "mirror", view }, "puzzle.key.picture"];
    const tempting = mistakes.flatMap((mistake) => mistake.answer);
    const near = viewOf(tempting.find(({ line }) => line && offered.includes(line)));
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
