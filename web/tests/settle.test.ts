import assert from "node:assert/strict";
import { test } from "node:test";
import { type Pose, placed, poseOf } from "../src/card/mirrorShape.ts";
import {
  nearestView,
  nextDirection,
  nudged,
  REACH,
  restingPose,
  slid,
  swung,
  twisted,
} from "../src/card/movable/settle.ts";
import { LINES, type View, viewsOf } from "../src/rules/mirror.ts";

const VIEWS = LINES.flatMap(viewsOf);
const MIDDLE = poseOf({ line: 11, facing: "S" });
const name = ({ line, facing }: View) => `${line} ${facing}`;
const settles = (pose: Pose) => name(nearestView(pose));

test("a mirror let go near a view settles on it, after any number of whole turns", () => {
  for (const view of VIEWS) {
    const rest = poseOf(view);
    for (const askew of [-0.38, 0, 0.38, 4 * Math.PI, -2 * Math.PI]) {
      for (const along of [-90, 0, 90]) {
        for (const across of [-18, 0, 18]) {
          const pose = { at: placed(rest, [along, across]), turn: rest.turn + askew };
          assert.deepEqual(nearestView(pose), view);
        }
      }
    }
  }
});

test("past half way, it settles on the next line or the next direction", () => {
  assert.equal(settles(slid(MIDDLE, [0, 0], [0, 29])), "11 S");
  assert.equal(settles(slid(MIDDLE, [0, 0], [0, 31])), "12 S");
  assert.equal(settles({ ...MIDDLE, turn: 0.4 }), "2 SW");
  assert.equal(settles({ ...MIDDLE, turn: -0.4 }), "8 SE");
});

test("it cannot be dragged off the card", () => {
  const far = slid(MIDDLE, [0, 0], [0, -5000]);
  assert.equal(Math.hypot(...far.at), REACH);
  assert.equal(settles(far), "10 S");
});

test("a handle turns it, and half a turn makes it face the other way", () => {
  const quarter = swung(MIDDLE, [250, 0], [0, 90]);
  assert.equal(settles(quarter), "5 W");
  assert.equal(settles(swung(quarter, [0, 90], [-250, -1])), "11 N");
});

test("two fingers turn it and slide it, and a pinch does neither", () => {
  const one = twisted(MIDDLE, [50, 0], [60, 50], [-50, 0]);
  assert.equal(settles(twisted(one, [-50, 0], [60, -50], [60, 50])), "6 W");
  const half = twisted(MIDDLE, [50, 0], [90, 0], [-50, 0]);
  assert.deepEqual(twisted(half, [-50, 0], [-90, 0], [90, 0]), { at: [0, 0], turn: 0 });
});

test("it never spins more than half a turn to reach a view", () => {
  for (const view of VIEWS) {
    for (const turn of [-20, -3, 0, 3.1, 9]) {
      const rest = restingPose(view, turn);
      assert.ok(Math.abs(rest.turn - turn) <= Math.PI + 1e-9);
      assert.deepEqual(nearestView(rest), view);
    }
  }
});

test("the keys reach all 24 views, and a turn is undone by the opposite one", () => {
  const reached = new Set<string>();
  for (const lines of [-1, 0, 1]) {
    for (let eighths = 0; eighths < 8; eighths++) {
      reached.add(name(nudged(nudged({ line: 2, facing: "NE" }, eighths, 0), 0, lines)));
    }
  }
  assert.equal(reached.size, 24);
  for (const view of VIEWS) assert.deepEqual(nudged(nudged(view, 1, 0), -1, 0), view);
});

test("the mirror keeps to the lines on offer, dragged or turned by a handle", () => {
  const straight = [4, 5, 6, 10, 11, 12] as const;
  const isStraight = ({ line }: View) => straight.some((each) => each === line);
  for (const view of VIEWS) assert.ok(isStraight(nearestView(poseOf(view), straight)));
  for (const view of VIEWS.filter(isStraight)) {
    assert.deepEqual(nextDirection(view, straight), nudged(view, 2, 0));
    assert.deepEqual(nextDirection(view, LINES), nudged(view, 1, 0));
  }
});
