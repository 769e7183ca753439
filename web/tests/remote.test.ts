import assert from "node:assert/strict";
import { test } from "node:test";
import { nearest } from "../src/play/tv/nearest.ts";

const box = (left: number, top: number, width = 100, height = 50) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

test("each arrow leads to the neighbour on its side, and nowhere from an edge", () => {
  const grid = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => box(column * 100, row * 50)));
  const from = (index: number, arrow: string) => nearest(grid[index] ?? box(0, 0), arrow, grid);
  const arrows = ["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown"];
  assert.deepEqual(
    arrows.map((arrow) => from(4, arrow)),
    [1, 3, 5, 7],
  );
  assert.deepEqual(
    arrows.map((arrow) => from(0, arrow)),
    [-1, -1, 1, 3],
  );
});

test("a control in the same row comes before a nearer one in another", () => {
  assert.equal(nearest(box(0, 0), "ArrowRight", [box(120, 200), box(300, 0)]), 1);
});

test("from a wide control, the one under its middle is next", () => {
  const row = [box(0, 60), box(100, 60), box(200, 60)];
  assert.equal(nearest(box(0, 0, 300), "ArrowDown", row), 1);
});

test("any other key leads nowhere", () => {
  assert.equal(nearest(box(0, 0), "Enter", [box(100, 0)]), -1);
});
