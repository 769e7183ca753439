import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange } from "../src/play/round/arrange.ts";
import { mirrorsOf } from "../src/play/round/mirrors.ts";
import type { Result, State } from "../src/protocol.gen.ts";

const storage = new Map<string, string>();
Object.assign(globalThis, {
  addEventListener() {},
  document: { querySelector: () => null },
  localStorage: {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, value: string) => storage.set(key, value),
  },
});
const { saveGame } = await import("../src/backend/savedGames.ts");
const { isLearning } = await import("../src/play/table/pace.ts");

test("the first two rounds of the first three games are for learning", () => {
  const learns = (round: number, seats = [0]) =>
    isLearning({ code: "THISGAME", seats, state: { last: { round } } as State });
  const played = (code: string, round: number) => saveGame(code, { tokens: [code], round });
  assert.deepEqual([learns(1), learns(2), learns(3), learns(1, [])], [true, true, false, false]);
  played("THISGAME", 3);
  played("BARELYIN", 2);
  played("AAAAAAAA", 10);
  played("BBBBBBBB", 3);
  assert.ok(learns(2));
  played("CCCCCCCC", 10);
  assert.ok(!learns(1));
});

test("a player with no pawn has no mirror, and whoever scored the most found the best line", () => {
  const card = "GG.../...../...../...../....Y";
  const usual = { reaction_ms: 1, by_lot: false };
  const results: Result[] = [
    { ...usual, seat: 2, line: 5, facing: "E", points: -2 },
    { ...usual, seat: 0, line: 11, facing: "N", points: 4 },
    { ...usual, seat: 1, line: null, facing: null, points: 0 },
  ];
  const shown = mirrorsOf(card, results).map((m) => [m.view.line, m.result?.seat, m.finder?.seat]);
  assert.deepEqual(shown, [
    [5, 2, undefined],
    [11, 0, undefined],
    [11, undefined, 0],
  ]);
});

test("two to six players' mirrors fit their box, and are large enough on a small phone", () => {
  for (const [width, height] of [
    [320, 260],
    [360, 440],
    [940, 940],
    [1800, 600],
  ] as const) {
    for (let count = 3; count <= 7; count++) {
      const { columns, margin, picture, tile, text } = arrange(count, width, height);
      assert.ok(columns * tile <= width);
      assert.ok(Math.ceil(count / columns) * (picture + 1.7 * text + 2 * margin) <= height);
      assert.ok(picture >= 68 && text >= 12, `${count} in ${width} by ${height}: ${picture}`);
    }
  }
});
