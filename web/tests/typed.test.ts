// Python is tested on the same cases.

import assert from "node:assert/strict";
import { test } from "node:test";
import cases from "../../tests/data/typed-codes.json" with { type: "json" };
import { codeAndView, rowsOf } from "../src/card/choosing/typedCard.ts";
import { readTableCode } from "../src/platform/typed.ts";

test("a card is read however it is typed, and nothing else is", () => {
  for (const [code, forms] of Object.entries(cases.cards)) {
    for (const typed of forms) assert.equal(rowsOf(typed).join("/"), code, typed);
  }
  for (const typed of cases.not_cards) {
    assert.doesNotMatch(`${rowsOf(typed).join("/")}/`, /^([RBGY.]{5}\/){5}$/);
  }
});

test("an address gives the mirror's place after a card with slashes", () => {
  const code = "R..../.G..Y/...../R..B./..Y..";
  assert.deepEqual(codeAndView(`${code}/12/s`), { code, line: "12", facing: "S" });
});

test("a table's code is read however it is typed, or from a link", () => {
  for (const [code, forms] of Object.entries(cases.tables)) {
    for (const typed of forms) {
      assert.equal(readTableCode(typed), code, typed);
      assert.equal(readTableCode(`HTTP://HOME.EXAMPLE/T/${encodeURI(typed)}?from=2`), code, typed);
    }
  }
  for (const typed of cases.not_tables) assert.equal(readTableCode(typed), undefined);
});
