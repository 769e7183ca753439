// Which sentence explains each mistake, in each kind of puzzle.

import type { Word } from "../platform/words.ts";
import type { Kind, MistakeName } from "../rules/marking.ts";

type Reasons = { [name in MistakeName]?: Word } & { unknown: Word };

const COUNTING: Reasons = {
  wrong_side: "puzzle.why.otherSide",
  image_forgotten: "puzzle.why.imageForgotten",
  yellow_forgotten: "puzzle.why.yellowForgotten",
  colours_added: "puzzle.why.coloursAdded",
  unknown: "puzzle.why.best",
};
const CROSSING = {
  wrong_colour: "puzzle.why.ballColour",
  slope_ignored: "puzzle.why.slopeIgnored",
  wrong_distance: "puzzle.why.ballDistance",
} as const;

/** Each says no more than docs/programmers/puzzles.md promises of that mistake in that kind. */
export const REASONS: Record<Kind, Reasons> = {
  best: COUNTING,
  target: { ...COUNTING, unknown: "puzzle.why.target" },
  picture: {
    slid: "puzzle.why.pictureSlid",
    turned: "puzzle.why.pictureTurned",
    wrong_colour: "puzzle.why.pictureColour",
    wrong_side: "puzzle.why.otherSide",
    wrong_distance: "puzzle.why.pictureParallel",
    wrong_slope: "puzzle.why.pictureSlope",
    mirror_missed: "puzzle.why.mirrorMissed",
    unknown: "puzzle.why.picture",
  },
  axes: {
    slid: "puzzle.why.axisSlid",
    turned: "puzzle.why.axisTurned",
    wrong_colour: "puzzle.why.axisColour",
    wrong_distance: "puzzle.why.axisParallel",
    axis_missed: "puzzle.why.axisMissed",
    unknown: "puzzle.why.axes",
  },
  image: {
    ...CROSSING,
    slid: "puzzle.why.imageSlid",
    turned: "puzzle.why.imageTurned",
    wrong_side: "puzzle.why.imageSide",
    ball_missed: "puzzle.why.ballMissed",
    unknown: "puzzle.why.image",
  },
  mend: { ...CROSSING, unknown: "puzzle.why.mend" },
};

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
