import assert from "node:assert/strict";
import { test } from "node:test";
import { csv } from "../src/platform/csv.ts";
import { judge, summarise } from "../src/play/results/losses.ts";
import type { Facing, Line } from "../src/protocol.gen.ts";

type Move = [line: Line | null, facing: Facing | null, points: number, by_lot?: boolean];

const judged = (card: string, ...moves: Move[]) =>
  judge({
    round: 1,
    card,
    results: moves.map(([line, facing, points, by_lot = false], seat) => {
      return { seat, line, facing, points, by_lot, reaction_ms: null };
    }),
  });

// Eight lines are worth 2, and the four through the centre 1.
const ONE_GREEN = "...../...../..G../...../.....";

test("among equal lines, the player's own is the best still free", () => {
  const [verdict] = judged(ONE_GREEN, [12, "N", 2]);
  assert.deepEqual(verdict?.free, { line: 12, facing: "N", points: 2 });
  assert.deepEqual(verdict?.lost, { speed: 0, line: 0, facing: 0 });
});

test("a facing by lot is lost to the facing, and no pawn to speed", () => {
  const verdicts = judged(ONE_GREEN, [4, "W", 0, true], [5, "W", 1], [null, null, 0]);
  assert.deepEqual(
    verdicts.map(({ lost }) => Object.values(lost)),
    [
      [0, 0, 2],
      [0, 1, 0],
      [2, 0, 0],
    ],
  );
  assert.equal(summarise(verdicts).found, 0);
});

test("on a card where every line costs points, no pawn is a gain and no round is costly", () => {
  const verdicts = judged("YYYYY/YYYYY/YYYYY/YYYYY/YYYYY", [4, "W", -15], [null, null, 0]);
  assert.deepEqual(verdicts[1]?.lost, { speed: -15, line: 0, facing: 0 });
  assert.equal(summarise(verdicts).costliest, undefined);
});

test("whatever a spreadsheet would run or convert is guarded", () => {
  const cell = (value: string | number) => new TextDecoder("utf-16le").decode(csv([[value]]));
  for (const name of ["+33", "-Al", "@Al", "1/2", "May 5", "1e5", "vrai", "TRUE", "'Al", "🦊"]) {
    assert.equal(cell(name), `"\u200c${name}"\r\n`);
  }
  assert.deepEqual([cell("Zoé"), cell(-3)], ['"Zoé"\r\n', "-3\r\n"]);
});
