import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { forOthers } from "../src/backend/reach.ts";
import { readChallengeCode } from "../src/platform/typed.ts";
import {
  type Challenge,
  challengeFrom,
  type Move,
  roundsOf,
  totalOf,
} from "../src/play/challenge/challenge.ts";
import { LONGEST_MS, pack, screenOf, unpack } from "../src/play/challenge/link.ts";
import { resultOfRun } from "../src/play/challenge/result.ts";
import { LINES, viewsOf } from "../src/rules/mirror.ts";
import { rank } from "../src/rules/score.ts";

// Links like this one are in people's messages: it must open for ever.
const LINK = "11228X630515IOUF000P0004I015l00000E041S1n392jf00019000000000653179";
const RESULT: Challenge = {
  deck: "easy",
  cards: [".YR.Y/.G.../...R./..BGB/RY.G.", "G..../...../..R../...../....Y"],
  runs: [
    {
      name: "Zoé",
      pawn: { colour: "pink", shape: "cat" },
      moves: [{ line: 9, facing: "SE", reaction_ms: 4200, by_lot: false }, null],
    },
    {
      name: "",
      pawn: null,
      moves: [
        { line: 9, facing: "NW", reaction_ms: 0, by_lot: true },
        { line: 5, facing: "W", reaction_ms: null, by_lot: false },
      ],
    },
  ],
};

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const NAMES = ["", "Zoé", "明", "<b>=1+1", "مريم", "👨‍👩‍👧‍👦".repeat(24)];
const PAWNS = [
  null,
  { colour: "brown", shape: "bear" },
  { colour: "white", shape: "rocket" },
] as const;
const signed = (text: string) => text + crc32(text).toString(16).padStart(8, "0");

let seed = 13;
function below(limit: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const oneOf = <T>(all: readonly T[]) => all[below(all.length)] as T;
const several = <T>(length: number, make: () => T) => Array.from({ length }, make);

function anyMove(): Move {
  const reaction_ms = oneOf([null, 0, below(60_000), below(LONGEST_MS), LONGEST_MS]);
  return below(8) ? { ...oneOf(LINES.flatMap(viewsOf)), reaction_ms, by_lot: !below(4) } : null;
}

function anyChallenge(rounds: number, players: number, names = NAMES): Challenge {
  const card = (places: string) => several(5, () => several(5, () => oneOf([...places])).join(""));
  return {
    deck: oneOf(["classic", "easy", "standard", "expert", "custom"] as const),
    cards: several(rounds, () => card(oneOf([".", "Y", ".RBGY", "RBGY"])).join("/")),
    runs: several(players, () => ({
      name: oneOf(names),
      pawn: oneOf(PAWNS),
      moves: several(rounds, anyMove),
    })),
  };
}

test("version 1 of a link", () => {
  assert.deepEqual(unpack(LINK), RESULT);
  assert.equal(pack(RESULT), LINK);
});

test("any challenge comes back as it was, in letters and digits", () => {
  for (let n = 0; n < 180; n++) {
    const challenge = anyChallenge(1 + (n % 30), below(3));
    assert.match(pack(challenge), /^[0-9A-Za-z]+$/);
    assert.deepEqual(unpack(pack(challenge)), challenge);
  }
  const longest = anyChallenge(30, 2, NAMES.slice(-1));
  assert.deepEqual(unpack(pack(longest)), longest);
});

test("any ten rounds take 165 characters, and 218 with their answer", () => {
  for (let n = 0; n < 100; n++) {
    assert.equal(pack(anyChallenge(10, 1, [""])).length, 165);
    assert.equal(pack(anyChallenge(10, 2, [""])).length, 218);
  }
});

test("a time of a whole night is shortened, and a name that no table takes is left out", () => {
  const move = { line: 1, facing: "NE", reaction_ms: 8 * 3_600_000, by_lot: false } as const;
  const runs = [{ name: "a\u202eb", pawn: null, moves: [move, null] }];
  assert.deepEqual(unpack(pack({ ...RESULT, runs })), {
    ...RESULT,
    runs: [{ name: "", pawn: null, moves: [{ ...move, reaction_ms: LONGEST_MS }, null] }],
  });
});

test("a link that is cut or altered anywhere is damaged", () => {
  const link = pack(anyChallenge(10, 1, ["Zoé"]));
  for (let at = 0; at < link.length; at++) {
    const [before, after] = [link.slice(0, at), link.slice(at + 1)];
    const other = oneOf([...DIGITS.replace(link.charAt(at), "")]);
    for (const bad of [before, after, before + after, before + other + after]) {
      assert.equal(unpack(bad), "damaged", bad);
    }
  }
  assert.equal(unpack(link.toLowerCase()), "damaged");
});

test("a right check does not excuse wrong fields", () => {
  const card = "0".repeat(10);
  const faults = {
    damaged: [
      "1",
      "1000",
      `1610${card}`,
      `1010${card}0`,
      `1010zz${card.slice(2)}`,
      `1011${card}n0000000`,
      `1011${card}100000014G`,
    ],
    oversized: [`10V0${card.repeat(31)}`, `1013${card}${"00000000".repeat(3)}`, "1".repeat(1e5)],
    newer: ["2", `2${LINK.slice(1, -8)}`],
  };
  assert.equal(typeof unpack(signed(`1011${card}m0000000`)), "object");
  for (const [fault, texts] of Object.entries(faults)) {
    for (const text of texts) assert.equal(unpack(signed(text)), fault, text.slice(0, 40));
  }
});

test("what messaging apps add does no harm, in the address or in the box for a code", () => {
  const [start, end] = [LINK.slice(0, 30), LINK.slice(30)];
  const endings = [
    ".",
    ").",
    "/",
    "?utm_source=chat",
    "&fbclid=Ab1",
    "%20see%20you",
    "…",
    "%",
    " 😀",
  ];
  const broken = ["\r\n", " ", "%20", "\n> ", "\u200b", "%C2%AD"].map((gap) => start + gap + end);
  for (const detail of [...endings.map((ending) => LINK + ending), ...broken]) {
    assert.deepEqual(unpack(detail), RESULT, detail);
  }
  const code = screenOf(RESULT);
  const pasted = [code, LINK, ` “${code}” `, `Beat 12! https://example.org/t/?x=1${code} Bye`];
  for (const typed of pasted) assert.deepEqual(unpack(readChallengeCode(typed) ?? ""), RESULT);
  assert.equal(readChallengeCode("ABCD 2345"), undefined);
  assert.equal(readChallengeCode("https://example.org/challenge/t/ABCD2345"), undefined);
});

test("points are counted from the cards, and pawns are in the order in which they landed", () => {
  const rounds = roundsOf(RESULT);
  const told = rounds.map(({ results }) => results.map(({ seat, points }) => `${seat}: ${points}`));
  assert.deepEqual(told, [
    ["1: 1", "0: 5"],
    ["1: 3", "0: 0"],
  ]);
  assert.deepEqual([totalOf(rounds, 0), totalOf(rounds, 1)], [5, 4]);
});

test("a challenge takes one seat's part in a game", () => {
  for (const [seat, run] of RESULT.runs.entries()) {
    const challenge = challengeFrom("easy", roundsOf(RESULT), seat, {
      name: run.name,
      pawn: run.pawn,
    });
    assert.deepEqual(challenge, { ...RESULT, runs: [run] });
  }
});

test("no link points at this computer alone", () => {
  for (const host of ["localhost:8000", "127.0.0.1", "[::1]:80", "0.0.0.0", "a.localhost"]) {
    assert.equal(forOthers(`http://${host}/`), null);
  }
  assert.equal(forOthers(null), null);
  assert.equal(forOthers("file:///home/miroir.html"), null);
  assert.equal(forOthers("https://example.org/miroir/?fbclid=1"), "https://example.org/miroir/");
});

test("a run keeps its result when the reply comes, and each result leads to its challenge", () => {
  const set = resultOfRun({ ...RESULT, runs: RESULT.runs.slice(0, 1) }, 0);
  const [answered, friends] = [resultOfRun(RESULT, 0), resultOfRun(RESULT, 1)];
  assert.equal(set.id, answered.id);
  assert.notEqual(set.id, friends.id);
  assert.equal(set.challenge, pack({ ...RESULT, runs: [] }));
  assert.equal(friends.challenge, pack(RESULT));
});

test("missing the best line is a mistake even if the ghost took it first", () => {
  const card = RESULT.cards[0] as string;
  const [best, ...others] = rank(card);
  const second = others.find(({ line, points }) => line !== best.line && points < best.points);
  const runs = [best, second ?? best].map(({ line, facing }, seat) => ({
    name: "",
    pawn: null,
    moves: [{ line, facing, reaction_ms: 1000 + seat, by_lot: false }],
  }));
  const { seats, place, mistakes } = resultOfRun({ deck: "easy", cards: [card], runs }, 1);
  assert.deepEqual([seats, place, mistakes], [2, 2, [0]]);
});
