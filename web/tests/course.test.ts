import assert from "node:assert/strict";
import { test } from "node:test";
import english from "../../src/miroir/locales/en/learn.json" with { type: "json" };
import questions from "../../src/miroir/puzzles/course.json" with { type: "json" };
import { CHAPTERS, chapterOf, NUMBERS, PUZZLES } from "../src/learn/course/course.ts";
import {
  nextAddress,
  type Standing,
  withLoss,
  withShown,
  withSolved,
} from "../src/learn/course/stars.ts";
import { linesOf } from "../src/puzzle/figure.ts";
import { mark } from "../src/puzzle/kinds.ts";

const START: Standing = { stars: {}, last: 0 };
const after = (numbers: number[], step = withSolved, from = START) =>
  numbers.reduce((standing, number) => step(standing, number), from);

test("the page reads each question as Python has it, with a key that marks", () => {
  assert.deepEqual(
    PUZZLES.map(({ answer, mistakes, axes, level, ...question }) => question),
    questions.flatMap(({ puzzles }) => puzzles as object[]),
  );
  const [axes, image, picture] = [0, 12, 24].map((n) => PUZZLES[n]);
  assert.ok(axes && image && picture);
  assert.ok(mark(axes, [{ line: 5 }]).right);
  assert.ok(mark(picture, [{ line: 5, facing: "W" }]).right);
  assert.ok(mark(image, [{ x: 4, y: 3, colour: "R" }]).right);
  assert.equal(mark(image, [{ x: 1, y: 3, colour: "R" }]).mistake, "wrong_side");
});

test("every example of a lesson has its sentence", () => {
  for (const { name, lesson } of CHAPTERS) {
    const numbered = new RegExp(`^course\\.${name}\\.\\d`);
    const keys = Object.keys(english).filter((key) => numbered.test(key));
    assert.equal(keys.length, lesson.length, name);
  }
});

test("what a puzzle has cost is kept until it is solved, and a worse replay costs nothing", () => {
  const won = (...steps: (typeof withSolved)[]) =>
    steps.reduce((standing, step) => step(standing, 1), START).stars[1];
  assert.equal(won(withSolved), 3);
  assert.equal(won(withLoss, withSolved), 2);
  assert.equal(won(withLoss, withLoss, withLoss, withSolved), 1);
  assert.equal(won(withShown), undefined);
  assert.equal(won(withShown, withSolved), 1);
  assert.equal(won(withShown, withSolved, withSolved), 3);
  assert.equal(won(withSolved, withShown, withSolved), 3);
  assert.equal(withSolved(withShown(START, 1), 2).stars[2], 3);
});

test("a chapter offers the lines taught so far, and so every right answer", () => {
  assert.deepEqual(
    CHAPTERS.map(({ lines }) => lines.length),
    [2, 2, 2, 2, 2, 2, 4, 8, 12, 12],
  );
  for (const [n, { answer, axes }] of PUZZLES.entries()) {
    const { lines } = chapterOf(n + 1);
    assert.ok(
      [...linesOf(answer), ...(axes ?? [])].every((line) => lines.includes(line)),
      `${n + 1}`,
    );
  }
});

test("the next step opens a chapter on its lesson, and leaves what was given up until last", () => {
  assert.equal(nextAddress(START), "#practise/lesson/1");
  assert.equal(nextAddress(after([1], withShown)), "#practise/course/2");
  assert.equal(nextAddress(after(NUMBERS.slice(0, 12))), "#practise/lesson/2");
  assert.equal(nextAddress(after([50])), "#practise/course/51");
  const allButOne = after(NUMBERS.filter((number) => number !== 7));
  assert.equal(nextAddress(allButOne), "#practise/course/7");
  assert.equal(nextAddress(after([7], withSolved, allButOne)), "#practise/end");
});
