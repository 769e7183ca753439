import assert from "node:assert/strict";
import { test } from "node:test";
import cases from "../../tests/data/marked-puzzles.json" with { type: "json" };
import type { Item, Puzzle } from "../src/protocol.gen.ts";
import { mark } from "../src/puzzle/kinds.ts";

test("the page marks every answer as Python does", () => {
  assert.ok(cases.length);
  for (const { puzzle, marks } of cases) {
    for (const { answer, ...expected } of marks) {
      assert.deepEqual(mark(puzzle as Puzzle, answer as Item[]), expected, puzzle.card);
    }
  }
});
