import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import marked from "../../tests/data/marked-puzzles.json" with { type: "json" };
import { linesIn, MOST_PUZZLES, pack, unpack } from "../src/learn/sets/link.ts";
import { readSetCode } from "../src/platform/typed.ts";
import type { Question } from "../src/protocol.gen.ts";
import { PLACES } from "../src/rules/card.ts";
import { LINES, viewsOf } from "../src/rules/mirror.ts";

// Links like this one are in teachers' plans: it must open for ever.
const LINK =
  "S1081E1d392h1n1m0W0n630o00KC00KC6AQeaMA4A54200aI008050P6IKC00eK20025420F004G0I0N1P10UU63A50K841006700UK001g215a69ee";
const SET = {
  title: "Leçon 1",
  questions: JSON.parse(`[
    {"kind": "axes", "card": "..B../...../B...B/...../B...B",
     "outline": [[3, 1], [5, 3], [5, 5], [1, 5], [1, 3], [3, 1]]},
    {"kind": "image", "card": "R..../.B.../...../GG.../.....", "line": 5, "facing": "W"},
    {"kind": "mend", "card": "..R../.G.G./B...B/...../Y...."},
    {"kind": "picture", "card": "...../.R..Y/.B.../...G./.....", "picture": [
      {"x": 2, "y": 2, "colour": "R"}, {"x": 4, "y": 2, "colour": "R"},
      {"x": 2, "y": 3, "colour": "B"}, {"x": 4, "y": 3, "colour": "B"}]},
    {"kind": "best", "card": "G..G./.G.../R..../...Y./.Y..."},
    {"kind": "target", "card": "...../.G..Y/...../G..R./.....", "points": 4}
  ]`) as Question[],
};

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const signed = (text: string) => text + crc32(text).toString(16).padStart(8, "0");

let seed = 14;
function below(limit: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const oneOf = <T>(all: readonly T[]) => all[below(all.length)] as T;
const several = <T>(length: number, make: () => T) => Array.from({ length }, make);

function anyQuestion(): Question {
  const card = several(5, () => several(5, () => oneOf([..."..RBGY"])).join("")).join("/");
  const outline = below(2) ? { outline: several(1 + below(26), () => oneOf(PLACES)) } : {};
  const ball = () => ({ x: below(7), y: below(7), colour: oneOf([..."RBGY"]) });
  return oneOf<object>([
    { kind: "best", card },
    { kind: "mend", card },
    { kind: "target", card, points: below(101) - 50 },
    { kind: "picture", card, picture: several(1 + below(49), ball) },
    { kind: "axes", card, ...outline },
    { kind: "image", card, ...oneOf(LINES.flatMap(viewsOf)), ...outline },
  ]) as Question;
}

test("a version 1 link opens as it was made", () => {
  assert.deepEqual(unpack(LINK), SET);
  assert.equal(pack(SET), LINK);
});

test("any set comes back whole, in letters and digits", () => {
  for (let n = 0; n < 300; n++) {
    const title = oneOf(["", "<b>=1+1", "تماثل", "🦋".repeat(60)]);
    const set = { title, questions: several(1 + below(MOST_PUZZLES), anyQuestion) };
    assert.match(pack(set), /^[0-9A-Za-z]+$/);
    assert.deepEqual(unpack(pack(set)), set);
  }
});

test("a link holds all of a real puzzle but its level and its key", () => {
  for (const { puzzle } of marked) {
    const { level, answer, mistakes, axes, ...question } = { axes: [], ...puzzle };
    const link = pack({ title: "", questions: [puzzle as Question] });
    assert.deepEqual(unpack(link), { title: "", questions: [question] });
  }
});

test("a link that is cut or altered anywhere is damaged", () => {
  for (let at = 0; at < LINK.length; at++) {
    const other = oneOf([...DIGITS.replace(LINK.charAt(at), "")]);
    assert.equal(unpack(LINK.slice(0, at)), "damaged");
    assert.equal(unpack(LINK.slice(0, at) + other + LINK.slice(at + 1)), "damaged");
  }
});

test("a link with a right check is still refused for its cause, and never throws", () => {
  const best = "00000000001";
  for (const [text, fault] of [
    [`S3001${best}`, "newer"],
    ["S100160000000001", "newer"],
    [`1001${best}`, "other"],
    ["S1000", "damaged"],
    [`S1001${best}0`, "damaged"],
    [`S100V${best.repeat(31)}`, "oversized"],
  ] as const) {
    assert.equal(unpack(signed(text)), fault, text);
  }
  assert.equal(unpack("S".repeat(8001)), "oversized");
  for (let n = 0; n < 2000; n++) {
    const fields = [...LINK.slice(0, -8)];
    fields[below(fields.length)] = oneOf([...DIGITS]);
    const set = unpack(signed(fields.join("")));
    if (typeof set !== "string") assert.deepEqual(unpack(pack(set)), set);
  }
});

test("a set is found in whatever is pasted", () => {
  const wrapped = `${LINK.slice(0, 50)}\n> ${LINK.slice(50)}`;
  for (const typed of [LINK, `« #set/${LINK} »`, `Do https://a.example/#set/${wrapped}. Bye`]) {
    assert.deepEqual(unpack(readSetCode(typed) ?? ""), SET, typed);
  }
  for (const typed of ["SBCD2345", `#challenge/${LINK}`]) assert.ok(!readSetCode(typed));
});

test("a set of upright and level lines says so in its link, and offers only those", () => {
  const question = { kind: "axes", card: "R...R/...../...../...../....." } as const;
  const set = { title: "", questions: [question], straight: true };
  assert.deepEqual(unpack(pack(set)), set);
  const keyed = (line: 2 | 5) => [{ ...question, level: 1, answer: [{ line }], mistakes: [] }];
  assert.deepEqual(linesIn(true, keyed(5)), [4, 5, 6, 10, 11, 12]);
  assert.equal(linesIn(true, keyed(2)), undefined);
  assert.equal(linesIn(undefined, keyed(5)), undefined);
});
