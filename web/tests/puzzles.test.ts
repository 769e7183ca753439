import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import cases from "../../tests/data/marked-puzzles.json" with { type: "json" };
import type { Item, Puzzle } from "../src/protocol.gen.ts";
import { ballsOf, has, linesOf, missedCrossing, unmatched } from "../src/puzzle/figure.ts";
import { joined } from "../src/puzzle/joining.ts";
import { kindOf, mark } from "../src/puzzle/kinds.ts";
import { tryingAgain, UNTRIED, withAnswer } from "../src/puzzle/run.ts";
import { waysAcross } from "../src/puzzle/ways.ts";
import { type Ball, balls, type Point } from "../src/rules/card.ts";
import { includes } from "../src/rules/marking.ts";
import { depth, LINES, reflect, type View } from "../src/rules/mirror.ts";

const marked = cases.flatMap(({ puzzle, marks }) =>
  marks.map(({ answer }) => ({
    puzzle: puzzle as Puzzle,
    answer: answer as Item[],
    ...mark(puzzle as Puzzle, answer as Item[]),
  })),
);

test("each mistake that a kind can name has its own sentence", () => {
  for (const { puzzle, mistake } of marked) {
    assert.ok(kindOf(puzzle).reasons[mistake ?? "unknown"], `${puzzle.kind}: ${mistake}`);
  }
});

test("a fold crosses something out on every line but an axis", () => {
  const puzzles = cases.map(({ puzzle }) => puzzle as Puzzle).filter(({ kind }) => kind === "axes");
  assert.ok(puzzles.length);
  for (const { card, answer } of puzzles) {
    const folding = LINES.filter((line) => !unmatched(balls(card), line).length);
    assert.deepEqual(folding, linesOf(answer), card);
  }
});

test("the way across that is drawn leads from a ball of the card to a missing one", () => {
  const wrong = marked.filter(({ puzzle, right }) => !right && /image|mend/.test(puzzle.kind));
  const ways = wrong.flatMap(({ puzzle, answer, mistake }) => {
    const way = missedCrossing(puzzle, ballsOf(answer), mistake);
    return way ? [{ puzzle, answer, ...way }] : [];
  });
  assert.ok(ways.length);
  for (const { puzzle, answer, view, from } of ways) {
    const { colour } = balls(puzzle.card).find(({ at }) => `${at}` === `${from}`) as Ball;
    const image = { at: reflect(view, from), colour };
    assert.ok(has(ballsOf(puzzle.answer), image) && !has(ballsOf(answer), image), puzzle.card);
  }
});

const points = (text: string) => text.split(" ").map((xy): Point => [Number(xy[0]), Number(xy[1])]);
const VIEW: View = { line: 5, facing: "W" };
// Half of an H, whose nearest corners are not always neighbours.
const HALF = points("32 22 21 11 15 25 24 34");
const drawing = (placed: string, outline = HALF) =>
  joined(outline, VIEW, points(placed)).map((side) => side.map((at) => at.join("")).join("-"));

test("the right corners make the whole image, in whatever order they come", () => {
  const whole = ["32-42", "42-41", "41-51", "51-55", "55-45", "45-44", "44-34"];
  assert.ok(HALF.every((at) => depth(VIEW, at) >= 0));
  assert.deepEqual(drawing("42 41 51 55 45 44"), whole);
  assert.deepEqual(drawing("55 42 44 51 45 41"), whole);
});

test("a wrong corner is joined just as a right one is", () => {
  assert.deepEqual(drawing("42 41 51"), ["32-42", "42-41", "41-51"]);
  assert.deepEqual(drawing("42 41 60"), ["32-42", "42-41", "41-60"]);
});

test("a slid copy keeps its own shape", () => {
  const sides = drawing("41 53 44", points("31 11 23 14 34"));
  assert.deepEqual(sides, ["31-41", "41-53", "53-44", "44-34"]);
});

test("marks of equal distance keep clear of every corner, and of each other", () => {
  const clear = (from: string, among = from) =>
    waysAcross(VIEW, points(from), points(among)).map((way) => `${way.from} ${way.clear}`);
  assert.deepEqual(clear("31 13 23 15"), ["2,3 0,1", "1,5 0,2"]);
  assert.deepEqual(clear("03", "03 43"), ["0,3 1,3"]);
});

test("after Try again nothing refused is left, and the same answer again costs no try", () => {
  const wrong = cases
    .flatMap(({ puzzle, marks }) =>
      marks.map(({ answer }) => [puzzle as Puzzle, answer as Item[]] as const),
    )
    .filter(([puzzle, answer]) => !mark(puzzle, answer).right);
  let kept = 0;
  for (const [puzzle, answer] of wrong) {
    const again = tryingAgain(withAnswer(UNTRIED, puzzle, answer, 2), puzzle);
    const left = again.drafts.flatMap(({ items }) => items);
    assert.ok(!again.explained && left.every((item) => includes(puzzle.answer, item)));
    kept += left.length;
    const repeated = withAnswer(again, puzzle, [...answer].reverse(), 2);
    assert.deepEqual([repeated.answers.length, repeated.end], [1, undefined]);
  }
  assert.ok(kept > 0);
});

test("only the descriptors compare a kind's name", () => {
  const source = new URL("../src/", import.meta.url);
  const comparison = /([!=]==|case) "(best|target|picture|axes|image|mend)"/;
  const branching = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((file) => /^(puzzle|learn|teach).*\.tsx?$/.test(file))
    .filter((file) => comparison.test(readFileSync(new URL(file, source), "utf8")));
  assert.deepEqual(branching, []);
});

test("every puzzle has a hint, which points to a right answer if there is one", () => {
  const puzzles = cases.map(({ puzzle }) => puzzle as Puzzle);
  assert.equal(new Set(puzzles.map(({ kind }) => kind)).size, 6);
  for (const puzzle of puzzles) {
    const hint = kindOf(puzzle).hints(puzzle, LINES).at(-1);
    assert.ok(hint && LINES.includes(hint.view.line), puzzle.kind);
    const { view, from } = hint;
    const lines = puzzle.axes ?? linesOf(puzzle.answer);
    if (from) {
      const [x, y] = reflect(view, from);
      assert.ok(puzzle.answer.some((ball) => ball.x === x && ball.y === y));
    } else assert.ok(!puzzle.answer.length || lines.includes(view.line), puzzle.kind);
  }
});
