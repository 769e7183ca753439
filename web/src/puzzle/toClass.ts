import type { Word } from "../platform/words.ts";

/** For a projector, in place of each sentence that speaks to one child in any language. */
export const TO_CLASS: { [word in Word]?: Word } = {
  "puzzle.scores": "puzzle.toClass.scores",
  "puzzle.scoresInstead": "puzzle.toClass.scoresInstead",
  "puzzle.why.axes": "puzzle.toClass.axes",
  "puzzle.why.axisColour": "puzzle.toClass.axisColour",
  "puzzle.why.axisMissed": "puzzle.toClass.axisMissed",
  "puzzle.why.coloursAdded": "puzzle.toClass.coloursAdded",
  "puzzle.why.hasAxis": "puzzle.toClass.hasAxis",
  "puzzle.why.imageForgotten": "puzzle.toClass.imageForgotten",
  "puzzle.why.imageSlid": "puzzle.toClass.imageSlid",
  "puzzle.why.imageTurned": "puzzle.toClass.imageTurned",
  "puzzle.why.mirrorMissed": "puzzle.toClass.mirrorMissed",
  "puzzle.why.otherSide": "puzzle.toClass.otherSide",
  "puzzle.why.picture": "puzzle.toClass.picture",
  "puzzle.why.pictureColour": "puzzle.toClass.pictureColour",
  "puzzle.why.pictureParallel": "puzzle.toClass.pictureParallel",
  "puzzle.why.slopeIgnored": "puzzle.toClass.slopeIgnored",
  "puzzle.why.target": "puzzle.toClass.target",
  "puzzle.why.yellowForgotten": "puzzle.toClass.yellowForgotten",
};
