import assert from "node:assert/strict";
import { test } from "node:test";
import { FIGURES, LESSON_NAMES } from "../src/teach/plans/figures.ts";
import { LESSONS, minutesOf, projectorLink } from "../src/teach/plans/lessons.ts";
import { isForPuzzles, linkTo, type Plan, readPlan } from "../src/teach/projector/address.ts";

const USUAL: Plan["chosen"] = { kinds: ["axes"], level: 2, count: 10, straight: false };
const read = (link: string) => readPlan(link.replace("#class/", ""), USUAL);

test("an address holds every choice, and the place reached", () => {
  const chosen: Plan["chosen"] = {
    kinds: ["mend", "best"],
    level: 5,
    count: 60,
    straight: true,
    deck: "k3",
  };
  const plan = { chosen, seed: 0, at: 7, grid: true, marks: true };
  const link = "#class/puzzles/mend+best/5/60/straight/deck=k3/grid/marks/seed=0/at=7";
  assert.equal(linkTo(plan), link);
  assert.deepEqual(read(link), { plan });
  assert.deepEqual(read("#class/puzzles/image").plan.chosen, { ...USUAL, kinds: ["image"] });
  assert.ok(!isForPuzzles("R....-.G..Y-..B..-R..B.-..Y.."));
});

test("a bad address names its fault, and starts nothing", () => {
  for (const [detail, what, text] of [
    ["puzzles/axes+constructor/2/seed=1", "kind", "constructor"],
    ["puzzles/axes/6/seed=1", "level", "6"],
    ["puzzles/axes/2/61/seed=1", "count", "61"],
    ["puzzles/axes/2/10/seed=1/at=0", "part", "at=0"],
    ["puzzles/axes/2/10/mar/seed=1", "part", "mar"],
    ["figures/fol", "part", "fol"],
  ] as const) {
    const { plan, unknown } = read(detail);
    assert.deepEqual([unknown, plan.seed, plan.lesson], [{ what, text }, undefined, undefined]);
  }
});

test("each lesson lasts 45 minutes, and its links open each of its figures", () => {
  for (const name of LESSON_NAMES) {
    assert.equal(minutesOf(LESSONS[name]), 45);
    const figures = new Set(LESSONS[name].steps.flatMap(({ figures }) => figures));
    const plans = [...figures].map((figure) => read(projectorLink(name, figure)).plan);
    assert.deepEqual(
      plans.map(({ lesson, at }) => [lesson, at]),
      FIGURES[name].map((_, index) => [name, index + 1]),
    );
  }
});
