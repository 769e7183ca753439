import assert from "node:assert/strict";
import { test } from "node:test";
import { STEP } from "../src/card/steps.ts";
import {
  BARE,
  type Progress,
  stepBack,
  stepForward,
  turnTo,
  UNTOUCHED,
} from "../src/teach/projector/cardSteps.ts";

const at = (line: 4 | 5, step: number, before = UNTOUCHED) =>
  turnTo(before, { line, facing: "W", step });
const listed = ({ tried }: Progress) => tried.map(({ line }) => line);

test("a line is listed once, however it is left, if the class saw its total", () => {
  assert.deepEqual(listed(at(5, STEP.card, at(4, STEP.total))), [4]);
  assert.deepEqual(listed(at(5, STEP.card, at(4, STEP.image))), []);
  assert.deepEqual(listed(turnTo(at(4, STEP.total, at(4, STEP.total)), BARE)), [4]);
});

test("a step back undoes each step forward", () => {
  let progress = at(5, STEP.card, at(4, STEP.total));
  for (let next = stepForward(progress); next; next = stepForward(progress)) {
    assert.deepEqual(stepBack(next), progress);
    progress = next;
  }
  assert.deepEqual([progress.showing, listed(progress)], [BARE, [4, 5]]);
  assert.equal(stepBack(UNTOUCHED), undefined);
});
