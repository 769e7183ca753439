import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { KINDS } from "../src/facts.gen.ts";
import type { AnswerCount, ClassTally, Item, Puzzle } from "../src/protocol.gen.ts";
import { kindOf } from "../src/puzzle/kinds.ts";
import { TO_CLASS } from "../src/puzzle/toClass.ts";
import { answersToList, looksAt } from "../src/teach/classroom/looks.ts";

const KEY: Item[] = [{ line: 5 }];
const OTHER: Item[] = [{ line: 4 }];
const right: AnswerCount = { answer: KEY, count: 3, right: true, mistake: null };
const wrong = (mistake: AnswerCount["mistake"], answer = OTHER): AnswerCount => ({
  answer,
  count: 3,
  right: false,
  mistake,
});
const commonest: ClassTally["mistake"] = { name: "wrong_side", count: 4, answer: OTHER };

function looks(
  kind: Puzzle["kind"],
  answers: AnswerCount[],
  mistake: ClassTally["mistake"] = null,
) {
  const puzzle: Puzzle = { kind, level: 1, card: "", answer: KEY, mistakes: [] };
  return looksAt(puzzle, { pawns: [], answers, mistake, score: {} }).map((look) =>
    [
      look.at,
      "commonest" in look && look.commonest?.name,
      "mostChosen" in look && look.mostChosen && "agreed",
      "mirror" in look && "mirror",
    ]
      .filter(Boolean)
      .join(" "),
  );
}

test("the commonest mistake is named once, and the right answer comes last", () => {
  assert.deepEqual(looks("best", [{ ...wrong("wrong_side"), count: 4 }, right], commonest), [
    "pawns",
    "chosen wrong_side",
    "right",
  ]);
  assert.deepEqual(looks("best", [{ ...wrong(null), count: 4 }, wrong("wrong_side")], commonest), [
    "pawns",
    "chosen",
    "mistake wrong_side",
    "right",
  ]);
  assert.deepEqual(looks("best", [{ ...right, count: 4 }, wrong("wrong_side")], commonest), [
    "pawns",
    "mistake wrong_side",
    "right agreed",
  ]);
});

test("a tie is not called the most chosen", () => {
  assert.deepEqual(looks("best", [right, wrong(null)]), ["pawns", "right"]);
  assert.deepEqual(looks("best", [wrong("wrong_side"), wrong(null)]), ["pawns", "right"]);
  assert.deepEqual(looks("best", [wrong("wrong_side"), wrong("wrong_side")], commonest), [
    "pawns",
    "mistake wrong_side",
    "right",
  ]);
});

test("with no answers the key still waits for a step", () => {
  assert.deepEqual(looks("target", []), ["pawns", "right"]);
});

test("what is explained on paper is then shown in the mirror, if there is a line for it", () => {
  const end = ["right", "right mirror"];
  assert.deepEqual(looks("axes", [wrong(null)]), ["pawns", "chosen", "chosen mirror", ...end]);
  assert.deepEqual(looks("axes", [wrong(null, [])]), ["pawns", "chosen", ...end]);
  assert.deepEqual(looks("image", [wrong(null)]), ["pawns", "chosen", ...end]);
});

test("those who chose no mirror are listed, however few", () => {
  const chosen: Puzzle["answer"][] = [[{ line: 5 }], [{ line: 11 }], []];
  const answers = chosen.map((answer, n) => ({
    answer,
    count: 9 - n,
    right: false,
    mistake: null,
  }));
  const listed = (most: number) =>
    answersToList({ pawns: [], answers, mistake: null, score: {} }, most).map(({ count }) => count);
  assert.deepEqual(listed(2), [9, 7]);
  assert.deepEqual(listed(4), [9, 8, 7]);
});

test("the projector never speaks to one child", () => {
  const file = new URL("../../src/miroir/locales/fr/puzzle.json", import.meta.url);
  const french = JSON.parse(readFileSync(file, "utf8"));
  for (const word of KINDS.flatMap((kind) => Object.values(kindOf({ kind }).reasons))) {
    assert.doesNotMatch(french[TO_CLASS[word] ?? word], /\b(tu|ton|ta|tes|plie|cherche)\b/i);
  }
});
