import assert from "node:assert/strict";
import { test } from "node:test";
import { type Control, isMeant, Taps, type Target } from "../src/platform/taps.ts";

/** A control 40 px wide, centred on `x`. */
const at = (x: number, control: Partial<Control> = {}): Target => ({
  control: { kind: "once", shownAt: -5000, unasked: false, ...control },
  covers: (landing) => Math.abs(landing.x - x) < 20,
});

/** Whether each tap in turn works its control. */
function worked(...landings: [time: number, x: number, target: Target][]): boolean[] {
  const taps = new Taps();
  return landings.map(([at, x, target]) =>
    isMeant(taps.add({ x, y: 0, at }, target), target.control),
  );
}

test("a double tap works a control once, and a tap after a pause works it again", () => {
  const bin = at(0);
  assert.deepEqual(worked([0, 0, bin], [150, 3, bin], [600, 0, bin]), [true, false, true]);
});

test("ten quick taps on a control that repeats are ten", () => {
  const plus = at(0, { kind: "repeat" });
  const taps = Array.from({ length: 10 }, (_, n): [number, number, Target] => [n * 60, 0, plus]);
  assert.deepEqual(worked(...taps), Array(10).fill(true));
});

for (const kind of ["once", "repeat", "instant"] as const) {
  test(`a control of the kind ${kind} that a tap brought waits until the finger stops`, () => {
    const brought = at(0, { kind, shownAt: 20 });
    assert.deepEqual(
      worked([0, 0, at(0)], [200, 0, brought], [700, 9, brought], [1400, 0, brought]),
      [true, false, false, true],
    );
  });
}

test("a clock too coarse to part a tap from what it brought changes nothing", () => {
  const brought = at(0, { kind: "instant", shownAt: 0 });
  assert.deepEqual(worked([0, 0, at(0)], [200, 0, brought]), [true, false]);
});

test("what a tap brought elsewhere may be pressed at once", () => {
  assert.deepEqual(worked([0, 0, at(0)], [30, 90, at(90, { shownAt: 20 })]), [true, true]);
});

test("an old control that a tap uncovered is not worked by the taps that follow", () => {
  const mute = at(0);
  assert.deepEqual(worked([0, 0, at(0)], [150, 0, mute], [300, 0, mute]), [true, false, false]);
});

test("neighbours may be tapped quickly, there and back", () => {
  const [left, right] = [at(0), at(40)];
  assert.deepEqual(worked([0, 10, left], [90, 30, right], [180, 10, left]), [true, true, true]);
});

test("a control that came unasked ignores a finger on its way, and the rest of its run", () => {
  const flip = at(0, { shownAt: 0, unasked: true });
  assert.deepEqual(worked([200, 0, flip], [650, 0, flip], [1300, 0, flip]), [false, false, true]);
  assert.deepEqual(worked([320, 0, flip]), [true]);
});

test("a race's first press counts however soon it comes, while another finger drums", () => {
  const shown = { kind: "instant", shownAt: 100, unasked: true } as const;
  assert.deepEqual(worked([0, 0, at(0)], [101, 200, at(200, shown)], [150, 0, at(0, shown)]), [
    true,
    true,
    false,
  ]);
});

test("a pause is counted from when the finger was lifted, and a scroll is no tap", () => {
  function isNextMeant(wasScroll: boolean) {
    const [taps, bin] = [new Taps(), at(0)];
    const long = taps.add({ x: 0, y: 0, at: 0 }, bin);
    long.liftedAt = 900;
    if (wasScroll) taps.forget(long);
    return isMeant(taps.add({ x: 0, y: 0, at: 1000 }), bin.control);
  }
  assert.equal(isNextMeant(false), false);
  assert.equal(isNextMeant(true), true);
});
