// Node has no IndexedDB, so tables are kept as where a browser refuses it: in memory.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { ApiError, type Backend, setBackend } from "../src/backend/backend.ts";
import { climb } from "../src/learn/endless/ladder.ts";

const storage = new Map<string, string>();
Object.assign(globalThis, {
  addEventListener() {},
  document: { querySelector: () => null, getElementById: () => null },
  localStorage: {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, value: string) => storage.set(key, value),
  },
});
const { allTables, removeTable } = await import("../src/backend/local/tables.ts");
const { listedGames, saveGame } = await import("../src/backend/savedGames.ts");
const { preferences, USUAL_PREFERENCES } = await import("../src/platform/preferences.ts");
const { load, saveEverything } = await import("../src/app/backup/everything.ts");
const { checksumOf, NAMES } = await import("../src/app/backup/format.ts");

// Files like this one are on people's disks: it must load for ever.
const TEXT = readFileSync(
  new URL("../../tests/data/backups/version-1.json", import.meta.url),
  "utf8",
);
const FILE = JSON.parse(TEXT);
const [LOCAL, SERVED] = FILE.games;
const NOTHING = { games: 0, further: 0, decks: 0, children: 0, values: [] };

const fileWith = (changes: object) =>
  new Blob([JSON.stringify({ ...FILE, games: [], decks: [], values: {}, ...changes })]);
const playedAs = (events: string[]) =>
  fileWith({ games: [{ ...LOCAL, events, checksum: checksumOf(events) }] });
const kept = (name: string) => JSON.parse(storage.get(`miroir.${name}`) ?? "null");
const keptEvents = async () => (await allTables()).map(({ events }) => events);

beforeEach(async () => {
  storage.clear();
  for (const { code } of await allTables()) await removeTable(code);
});

test("version 1 loads whole, only once, and is saved again as it was", async () => {
  const file = new Blob([TEXT]);
  const values = NAMES.filter((name) => name in FILE.values);
  assert.equal(values.length, Object.keys(FILE.values).length);
  assert.deepEqual(await load(file), { ...NOTHING, games: 2, decks: 1, values });
  assert.deepEqual(await load(file), NOTHING);
  const again = JSON.parse(await (await saveEverything()).file.text());
  // Preferences that were never changed need not be stored, and later ones have their usual value.
  assert.deepEqual(preferences(), { ...USUAL_PREFERENCES, ...FILE.values.preferences });
  again.values.preferences = FILE.values.preferences;
  assert.deepEqual(again, FILE);
});

test("a file that an editor has saved again loads", async () => {
  const text = `\ufeff${JSON.stringify(FILE, null, 2).replaceAll("\n", "\r\n")}`;
  assert.equal((await load(new Blob([text]))).games, 2);
  assert.deepEqual(await load(new Blob([Buffer.from(text, "utf16le")])), NOTHING);
});

test("a bad file is refused for its cause, and changes nothing", async () => {
  const wrong = (from: string, to: string, path: string) =>
    [TEXT.replace(from, to), "wrongValue", path] as const;
  for (const [text, fault, path = ""] of [
    ["", "empty"],
    ["%PDF-1.4", "other"],
    ["null", "other"],
    [TEXT.slice(0, 9), "cut"],
    [TEXT.slice(0, -9), "cut"],
    [TEXT + " ".repeat(20e6), "tooLarge"],
    [TEXT.replace('"version":1', '"version":2'), "newer"],
    wrong('\\"first\\":0', '\\"first\\":9', "games[0]"),
    wrong(SERVED.code, "ABCD2345", "games[1].code"),
    wrong('"points":-3', '"points":3', "games[1].record.rounds[0]"),
    wrong(FILE.decks[0].cards[1], "RGB", "decks[0].cards[1]"),
    wrong('"best":7', '"best":"7"', "values.practice.sprint.best"),
    wrong("2026-12-24", "2026-02-30", "values.practice.daily.days"),
  ]) {
    await assert.rejects(load(new Blob([text])), { fault, path });
  }
  assert.deepEqual([storage.size, await allTables()], [0, []]);
});

test("the copy of a game that is further on stays", async () => {
  const [oneRound, midRound] = [LOCAL.events.slice(0, 11), LOCAL.events.slice(0, 14)];
  await load(playedAs(oneRound));
  for (const events of [midRound, LOCAL.events]) {
    assert.deepEqual(await load(playedAs(events)), { ...NOTHING, further: 1 });
  }
  assert.deepEqual(await load(playedAs(oneRound)), NOTHING);
  assert.deepEqual(await keptEvents(), [LOCAL.events]);
});

test("a game that has gone two ways is kept both ways, once", async () => {
  const other = LOCAL.events.map((event: string) => event.replace(":608", ":700"));
  await load(playedAs(LOCAL.events));
  assert.deepEqual(await load(playedAs(other)), { ...NOTHING, games: 1 });
  assert.deepEqual(await load(playedAs(other)), NOTHING);
  assert.deepEqual(await load((await saveEverything()).file), NOTHING);
  assert.deepEqual(await keptEvents(), [LOCAL.events, other]);
});

test("a server's game goes without its secrets, and comes back only once it is gone", async () => {
  let gone = false;
  const refuse = () => Promise.reject(new ApiError("no_such_table"));
  setBackend({
    record: async (code) => (code === "ABCD2345" ? SERVED.record : refuse()),
    seat: async () => (gone ? refuse() : { seat: 0, opener: true, phase: "over", round: 1 }),
  } as Partial<Backend> as Backend);
  for (const code of ["ABCD2345", "EFGH6789"])
    saveGame(code, { tokens: ["secret"], names: ["Al"] });
  const { file, games, unfetched } = await saveEverything();
  assert.deepEqual([games, unfetched], [1, 1]);
  assert.doesNotMatch(await file.text(), /secret|ABCD2345|EFGH6789/);
  assert.deepEqual(await load(file), NOTHING);
  gone = true;
  assert.deepEqual(await load(file), { ...NOTHING, games: 1 });
  assert.deepEqual(await load((await saveEverything()).file), NOTHING);
});

test("loaded games are not pushed out of a long list, and push none out", async () => {
  for (let n = 0; n < 200; n++) saveGame(`T${n}`, { tokens: ["secret"], names: ["Al"] });
  await load(new Blob([TEXT]));
  saveGame("T0", { round: 2 });
  assert.equal(listedGames().length, 202);
});

test("a deck that was edited comes beside the one that is here", async () => {
  const [deck] = FILE.decks;
  const edited = fileWith({ decks: [{ ...deck, cards: deck.cards.slice(1) }] });
  await load(fileWith({ decks: [deck] }));
  assert.equal((await load(edited)).decks, 1);
  assert.deepEqual(await load(edited), NOTHING);
  const [first, second] = kept("decks").list;
  assert.deepEqual([first, second.name], [deck, "Pièges (2)"]);
  assert.notEqual(second.id, first.id);
});

test("the best of all progress stays, and so do choices made here", async () => {
  const missed = { tries: [{ line: 4, facing: "E" }], solved: false };
  let top = { rung: 0, run: 0, solved: 0 };
  for (let n = 0; n < 100; n++) top = { ...climb(top, "solved"), solved: 5 };
  const values = {
    "practice.daily": { days: { "2026-12-23": missed, "2026-12-24": missed } },
    "practice.line": top,
    "practice.sprint": { best: 9 },
    "practice.image": { stars: [0, 3, 3, 3, 3, 3] },
    preferences: { rounds: 5, names: [] },
    print: { paper: "a4" },
  };
  await load(fileWith({ values }));
  await load(new Blob([TEXT]));
  const { days } = FILE.values["practice.daily"];
  assert.deepEqual(Object.keys(values).map(kept), [
    { days: { "2026-12-23": missed, ...days } },
    { rung: top.rung, run: 2, solved: 11 },
    { best: 9 },
    { stars: [3, 3, 3, 3, 3, 3] },
    { rounds: 5, names: ["Zoé"], sawExample: true },
    { paper: "a4" },
  ]);
});

test("each puzzle keeps its most stars, and a day played late gives way to one in time", async () => {
  const [view, other] = ["W", "E"].map((facing) => ({ line: 5, facing }));
  const late = { tries: [view], solved: true, late: true };
  const inTime = { tries: [other, view], solved: true };
  const one = {
    "practice.course": { stars: { 1: 3, 2: 1 }, last: 2 },
    "practice.endless": { level: 4, solved: { axes: 5, image: 1 } },
    "practice.daily": { days: { "2026-03-01": late, "2026-03-02": late } },
  };
  const another = {
    "practice.course": { stars: { 1: 2, 2: 2, 120: 1 }, last: 120, lost: { 7: 2 } },
    "practice.endless": { level: 1, solved: { image: 2 } },
    "practice.daily": { days: { "2026-03-01": inTime } },
  };
  for (const values of [one, another, one]) await load(fileWith({ values }));
  assert.deepEqual(Object.keys(one).map(kept), [
    { stars: { 1: 3, 2: 2, 120: 1 }, last: 120, lost: { 7: 2 } },
    { level: 4, solved: { axes: 5, image: 2 } },
    { days: { "2026-03-01": inTime, "2026-03-02": late } },
  ]);
});

test("of two attempts at a challenge, the one that is further on stays", async () => {
  const begun = { link: "1a", rounds: 2, moves: [], lookedMs: 900, pawn: { line: 5, end: 1 } };
  const move = { line: 5, facing: "W", reaction_ms: 900, by_lot: false };
  const further = { link: "1a", rounds: 2, moves: [move], lookedMs: 0 };
  const other = { ...begun, link: "1b" };
  for (const list of [[begun], [other, further], [begun]]) {
    await load(fileWith({ values: { challenges: { list } } }));
  }
  const { values } = JSON.parse(await (await saveEverything()).file.text());
  assert.deepEqual(values.challenges.list, [further, other]);
});

test("what is damaged here is counted, and does not spoil the file", async () => {
  storage.set("miroir.practice.sprint", '{"best":-1}');
  storage.set("miroir.decks", JSON.stringify({ list: [null, ...FILE.decks] }));
  const { file, decks, unread } = await saveEverything();
  assert.deepEqual([decks, unread, await load(file)], [1, 2, NOTHING]);
});

test("all that the page stores is carried, or belongs to one device", () => {
  const source = new URL("../src/", import.meta.url);
  const names = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(new URL(file, source), "utf8").matchAll(
        /\bstored(?:PerChild|For)?(?:<.*>)?\((?:child, )?"(.+?)"/g,
      ),
    ])
    .map(([, name]) => name);
  assert.deepEqual(
    names.sort(),
    [
      ...NAMES,
      "games",
      "children",
      "decks",
      "launcher",
      "network",
      "classes",
      "pupils",
      "offeredTokens",
    ].sort(),
  );
});

test("the rivals beaten in two browsers add up, and a choice of the ladder travels", async () => {
  storage.set("miroir.rivals", '{"beaten":["bruno"],"unfinished":["ABCD2345"]}');
  const values = { rivals: { beaten: ["bruno", "pico"] }, preferences: { ladder: false } };
  await load(fileWith({ values }));
  assert.deepEqual(kept("rivals"), { beaten: ["bruno", "pico"], unfinished: ["ABCD2345"] });
  assert.equal(preferences().ladder, false);
  // A server's code would let anyone watch.
  assert.deepEqual(
    JSON.parse(await (await saveEverything()).file.text()).values.rivals,
    values.rivals,
  );
});
