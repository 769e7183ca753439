import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { BLANK, followed, freeName, isNamedAfter, moved, tidyName } from "../src/decks/deck.ts";
import { judge, twinOf } from "../src/decks/editor/race.ts";
import { fileName, nameOfFile } from "../src/decks/file.ts";
import { pack, unpack } from "../src/decks/link.ts";
import { readDeckCode } from "../src/platform/typed.ts";
import { usualPaper } from "../src/teach/print/paper.ts";

const CLASSIC = readFileSync(new URL("../../src/miroir/decks/classic.txt", import.meta.url), "utf8")
  .trim()
  .split(/\s+/);
// Links like this one are in people's messages: it must open for ever.
const LINK = "1018X630515IO1S1n392j92f4d65e";
const DECK = { name: "Zoé", cards: [".YR.Y/.G.../...R./..BGB/RY.G."] };

const signed = (text: string) => text + crc32(text).toString(16).padStart(8, "0");

test("a deck's code is found in what is pasted, however short it is", () => {
  const deck = { ...DECK, name: "" };
  const code = pack(deck);
  for (const pasted of [code, ` “#deck/${code}” `, `Try https://example.org/#deck/${code}.`]) {
    assert.deepEqual(unpack(readDeckCode(pasted) ?? ""), deck, pasted);
  }
  for (const other of ["ABCD 2345", `#challenge/${code}`, `1. ${DECK.cards}`]) {
    assert.equal(readDeckCode(other), undefined, other);
  }
});

test("version 1 of a link", () => {
  assert.deepEqual(unpack(LINK), DECK);
  assert.deepEqual(unpack(`${LINK}).`), DECK);
  assert.equal(pack(DECK), LINK);
});

test("a link holds 500 cards and any name, in letters and digits", () => {
  const some = [...CLASSIC, BLANK, BLANK.replace(/\./g, "Y")];
  const deck = { name: "🙂".repeat(40), cards: Array(16).fill(some).flat().slice(0, 500) };
  assert.match(pack(deck), /^[0-9A-Za-z]{5331}$/);
  assert.deepEqual(unpack(pack(deck)), deck);
});

test("any cut, lost letter or changed letter is noticed", () => {
  for (let at = 0; at < LINK.length; at++) {
    const [before, after] = [LINK.slice(0, at), LINK.slice(at + 1)];
    const changed = [..."0 2aZ%"].filter((to) => to !== LINK[at]).map((to) => before + to + after);
    for (const link of [before, before + after, ...changed]) assert.equal(unpack(link), "damaged");
  }
});

test("a link with a right check and wrong contents is refused", () => {
  assert.equal(unpack(signed("2anything")), "newer");
  for (const text of ["1", "100", "10100", "101zz00000000", `185${"0".repeat(5010)}`]) {
    assert.equal(unpack(signed(text)), "damaged");
  }
});

test("the game's own cards make good races, and each flaw is named", () => {
  assert.deepEqual(new Set(CLASSIC.map((card) => judge(card).kind)), new Set(["good"]));
  assert.deepEqual(judge(BLANK), { kind: "blank" });
  assert.deepEqual(judge("R..../...../...../...../....G"), {
    kind: "colours",
    missing: ["B", "Y"],
  });
  assert.deepEqual(judge("YYYYY/YYYYY/YRGBY/YYYYY/YYYYY"), { kind: "few", scoring: 0 });
  assert.deepEqual(judge("Y...Y/.G.../.YB.B/G..RR/....."), { kind: "tie", line: 11, rival: 12 });
  assert.deepEqual(judge(".R.B./B..R./Y.RR./....G/.G..."), { kind: "close", line: 7, rival: 4 });
  assert.deepEqual(judge(".R.B./Y..../...Y./R.G../..Y.."), { kind: "few", scoring: 3 });
});

test("a turned or flipped copy is a twin, and no classic card has one", () => {
  const copies = [
    "RB.../...../...../...../.....",
    "...BR/...../...../...../.....",
    "R..../B..../...../...../.....",
    "....R/....B/...../...../.....",
    "...../...../...../...../RB...",
    "...../...../...../...../...BR",
    "...../...../...../B..../R....",
    "...../...../...../....B/....R",
  ];
  for (const copy of copies) assert.equal(twinOf([copies[0] as string, BLANK, copy], 0), 2);
  assert.ok(CLASSIC.every((_, index) => twinOf(CLASSIC, index) < 0));
});

test("names are tidied, numbered, and made safe for files", () => {
  assert.equal(tidyName(" a\n\u202eb "), "a b");
  assert.equal(freeName("a", ["a", "a (2)"]), "a (3)");
  assert.equal(freeName("x".repeat(40), ["x".repeat(40)]), `${"x".repeat(34)} (2)`);
  assert.equal(fileName(["../a:b?", "", 0], "txt"), "miroir-.. a b-0.txt");
  assert.equal(nameOfFile(fileName(["Zoé v1.2"], "txt")), "Zoé v1.2");
});

test("a card moves either way", () => {
  assert.deepEqual(moved(["a", "b", "c"], 0, 1), ["b", "a", "c"]);
  assert.deepEqual(moved(["a", "b", "c"], 2, 1), ["a", "c", "b"]);
});

test("paper follows the browser's first country", () => {
  for (const tags of [["en-US"], ["fr-CA", "fr-FR"], ["es", "es-mx"], ["zh-Hant-US"]]) {
    assert.equal(usualPaper(tags), "letter");
  }
  for (const tags of [["en-GB", "en-US"], ["en"], ["ca"], []]) assert.equal(usualPaper(tags), "a4");
});

test("a chosen card is followed through another tab's changes", () => {
  const cases: [string, number, string, number][] = [
    ["ABCD", 2, "BCD", 1],
    ["ABCD", 2, "ABC", 2],
    ["ABCD", 2, "ABD", -1],
    ["ABCD", 2, "AABCD", 3],
    ["ABCD", 2, "ABCCD", 2],
    ["ABCD", 2, "ACBD", 1],
    ["ABCD", 2, "ABXD", 2],
    ["CBCD", 2, "CBXD", 2],
    ["CBCD", 2, "CBD", -1],
    ["ABCD", 2, "DXC", 2],
    ["ABCD", 2, "ABDX", -1],
    ["A", 0, "", -1],
  ];
  for (const [before, index, after, found] of cases) {
    assert.equal(followed([...before], [...after], index), found, `${before} to ${after}`);
  }
});

test("a numbered name is known again, however long it was", () => {
  for (let length = 1; length <= 40; length++) {
    const name = "Les pièges d’Anne-Marguerite pour papa !".slice(0, length);
    assert.ok(isNamedAfter(freeName(name, [name]), name), name);
    assert.ok(!isNamedAfter("Zoé (2)", name));
  }
});
