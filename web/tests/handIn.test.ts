import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { packLink } from "../src/platform/packing.ts";
import { readResultCode } from "../src/platform/typed.ts";
import type { Item, Question } from "../src/protocol.gen.ts";
import { COLOURS, PLACES } from "../src/rules/card.ts";
import { LINES, viewsOf } from "../src/rules/mirror.ts";
import { openCamera } from "../src/ui/scanner/camera.ts";
import { clearStorage } from "./storage.ts";

const { checkOf, packResult, unpackResult } = await import("../src/learn/sets/result.ts");
const { deletePiece, linkOf, noteLink, pieces } = await import("../src/teach/desk/pieces.ts");
const { collect } = await import("../src/teach/handin/collecting.ts");
const { collected, deleteResults, joinPupils, pupilsOf, renamePupil, setsOf } = await import(
  "../src/teach/handin/results.ts"
);
const { versionsOf } = await import("../src/teach/handin/versions.ts");
const { load, saveEverything } = await import("../src/app/backup/everything.ts");
const { fromFile } = await import("../src/app/backup/file.ts");

const axes = (card: string): Question => ({
  kind: "axes",
  card: `${card}/...../...../...../.....`,
});
const pieceOf = (id: string, rows: string[]) => ({
  id,
  title: id,
  questions: rows.map(axes),
  chosen: { kinds: ["axes" as const], level: 1, count: rows.length, straight: false },
  links: [],
  classes: [],
  changedAt: 0,
});
const MONDAY = pieceOf("Monday", ["R...R", ".B.B.", "..G.."]);
const FRIDAY = pieceOf("Friday", ["Y...Y"]);

/** Each answer is one line. */
function result(id: string, name: string, lines: number[], { piece = MONDAY, at = 0 } = {}) {
  const answers = lines.map((line) => ({ answer: [{ line } as Item] }));
  return `#result/${packResult({ id, name }, { link: linkOf(piece), answers, answeredAt: at })}`;
}

const take = async (text: string) =>
  (await collect(text, "Monday")).map((outcome) =>
    typeof outcome === "string" ? outcome : `${outcome.name} ${outcome.news} ${outcome.piece.id}`,
  );

async function pupils(piece = "Monday") {
  const all = await collected.all();
  return setsOf(all, piece).flatMap((set) => pupilsOf(all, piece, set));
}

const rows = async (piece?: string) =>
  (await pupils(piece)).map(
    ({ name, answers }) => `${name}: ${answers.map(({ answer }) => answer[0]?.line)}`,
  );

async function pupil(name: string) {
  const found = (await pupils()).find((pupil) => pupil.name === name);
  assert.ok(found);
  return found;
}

beforeEach(async () => {
  await clearStorage();
  await pieces.put(MONDAY, FRIDAY);
});

test("a result's link opens for ever", () => {
  assert.deepEqual(unpackResult("R13bEEAk4GEHKN1xocE4041E392j1Z402040A111p010K00c78d6420"), {
    set: 0xc49b5452,
    pupil: 0xe8b7be43,
    answeredAt: 1_800_000_000_000,
    name: "Léa",
    answers: [
      { answer: [{ line: 5 }, { line: 11 }] },
      { answer: [{ x: 5, y: 2, colour: "B" }], hinted: true },
      { answer: [{ line: 5, facing: "W" }] },
      { answer: [] },
    ],
  });
});

test("a link holds any answer, and a code form knows it", () => {
  const items = [
    ...LINES.flatMap((line) => [{ line }, ...viewsOf(line)]),
    ...PLACES.flatMap(([x, y]) => COLOURS.map((colour) => ({ x, y, colour }))),
  ];
  const link = linkOf(MONDAY);
  for (const item of items) {
    const answers = [{ answer: [item], hinted: true }];
    const packed = packResult({ id: "a", name: "李 🦊" }, { link, answers, answeredAt: 0 });
    const whole = { set: checkOf(link), pupil: 0xe8b7be43, name: "李 🦊", answeredAt: 0, answers };
    assert.deepEqual(unpackResult(packed), whole);
    assert.equal(readResultCode(packed), packed);
  }
});

test("a result counts once, and first answers stand", async () => {
  const early = result("a", "Léa", [5]);
  assert.deepEqual(await Promise.all([take(early), take(early)]), [
    ["Léa new Monday"],
    ["Léa same Monday"],
  ]);
  assert.deepEqual(await take(result("a", "Léa", [4, 11])), ["Léa more Monday"]);
  assert.deepEqual(await take(early), ["Léa same Monday"]);
  assert.deepEqual(await rows(), ["Léa: 5,11"]);
});

test("namesakes are told apart, and one pupil's two tablets can be joined", async () => {
  const second = result("a", "Léa", [4, 4], { at: 9000 });
  const first = result("b", "lea", [5], { at: 1000 });
  assert.deepEqual(await take(`${second} ${first}`), ["Léa new Monday", "lea 2 new Monday"]);
  await joinPupils(await pupil("lea 2"), await pupil("Léa"));
  assert.deepEqual(await rows(), ["Léa: 5,4"]);

  await renamePupil(await pupil("Léa"), "Léa B.");
  assert.deepEqual(await take(result("b", "lea", [5], { at: 1000 })), ["Léa B. same Monday"]);
  await take(result("a", "Léa", [4, 4, 6], { at: 20_000 }));
  assert.deepEqual(await rows(), ["Léa B.: 5,4,6"]);
  await deleteResults((await pupil("Léa B.")).results);
  assert.deepEqual(await collected.all(), []);
});

test("a result goes to its own piece, and goes when that is deleted", async () => {
  assert.deepEqual(await take(result("a", "Léa", [5], { piece: FRIDAY })), ["Léa new Friday"]);
  await take(result("a", "Léa", [6]));
  assert.deepEqual([await rows(), await rows("Friday")], [["Léa: 6"], ["Léa: 5"]]);
  await deletePiece("Friday");
  assert.deepEqual(
    (await collected.all()).map(({ piece }) => piece),
    ["Monday"],
  );
});

test("a new title keeps one report, and other puzzles start another", async () => {
  const renamed = { ...MONDAY, title: "5B" };
  const altered = { ...MONDAY, questions: MONDAY.questions.slice(1) };
  await pieces.put(altered);
  for (const sent of [MONDAY, renamed]) await noteLink("Monday", linkOf(sent));
  await take(result("a", "Léa", [5]) + result("b", "Tom", [6], { piece: renamed }));
  assert.equal(setsOf(await collected.all(), "Monday").length, 1);
  await take(result("a", "Léa", [4], { piece: altered }));
  assert.deepEqual(await rows(), ["Léa: 4", "Léa: 5", "Tom: 6"]);
});

test("what cannot be taken is named, and changes nothing", async () => {
  const whole = result("a", "Léa", [5]);
  const ball = [{ answer: [{ x: 1, y: 1, colour: "R" as const }] }];
  const work = { link: linkOf(MONDAY), answers: ball, answeredAt: 0 };
  const refused = {
    damaged: [
      ...Array.from(whole.slice(8), (_, n) => whole.slice(0, 8 + n)),
      result("a", "Léa", [5, 5, 5, 5]),
      `#result/${packResult({ id: "a", name: "Léa" }, work)}`,
    ],
    newer: [`#result/${packLink("R2", ["0"])}`],
    unknownSet: [result("a", "Léa", [5], { piece: pieceOf("Sunday", ["G...G"]) })],
    other: ["", "https://example.org/", `#set/${work.link}`, `#result/${work.link}`],
  };
  for (const [why, texts] of Object.entries(refused)) {
    for (const text of texts) assert.deepEqual(await take(text), [why], text);
  }
  assert.deepEqual(await collected.all(), []);
});

test("many links are pasted at once, however mail has wrapped them", async () => {
  const [a, b, c, d] = [..."ABCD"].map((name) => result(name, name, [5])) as string[];
  const site = "https://example.org/miroir/";
  const wrapped = c?.replace(/.{30}/, "$&\n> ");
  const text = `${a?.slice(8)} From B: ${site}${b}${site}${wrapped}. Thanks!\n${d?.slice(0, -1)}`;
  assert.deepEqual(await take(text), ["A new Monday", "B new Monday", "C new Monday", "damaged"]);
});

test("a full report refuses a new pupil, and still takes more answers", async () => {
  await take(Array.from({ length: 60 }, (_, n) => result(`${n}`, "x".repeat(24), [5])).join(" "));
  const names = (await pupils()).map(({ name }) => name);
  assert.equal(new Set(names).size, 60);
  assert.ok(names.every(({ length }) => length === 24));
  assert.deepEqual(await take(result("late", "Tom", [5])), ["full"]);
  assert.match(`${await take(result("0", "Tom", [5, 6]))}`, /x more/);
});

test("Save writes results only with the classes, and Load merges them", async () => {
  await take(result("a", "Léa", [5]));
  await renamePupil(await pupil("Léa"), "Léa B.");
  assert.doesNotMatch(await (await saveEverything()).file.text(), /Léa/);
  const { file } = await saveEverything({ withClasses: true });
  await deleteResults(await collected.all());
  await take(result("a", "Léa", [5, 6]));
  await load(await fromFile(file));
  assert.deepEqual(await rows(), ["Léa B.: 5,6"]);
});

test("a camera that does not open names the cause", async () => {
  const failing = (name: string) => ({
    getUserMedia: () => Promise.reject(new DOMException("", name)),
  });
  for (const [isSecureContext, mediaDevices, fault] of [
    [false, undefined, "insecure"],
    [true, undefined, "missing"],
    [true, failing("NotFoundError"), "missing"],
    [true, failing("NotAllowedError"), "refused"],
    [true, failing("NotReadableError"), "busy"],
  ] as const) {
    Object.assign(globalThis, { isSecureContext });
    Object.assign(navigator, { mediaDevices });
    assert.equal(await openCamera(), fault);
  }
});

test("versions are numbered as they were sent, whichever result comes first", async () => {
  const altered = { ...MONDAY, questions: MONDAY.questions.slice(1) };
  const piece = { ...altered, links: [linkOf(MONDAY), linkOf(altered)] };
  await pieces.put(piece);
  await take(result("a", "Tom", [5], { piece: altered }));
  await take(result("b", "Léa", [5]));
  const versions = versionsOf(piece, await collected.all());
  assert.deepEqual(
    versions.map(({ number, isCurrent, pupils }) => [number, isCurrent, pupils[0]?.name]),
    [
      [1, false, "Léa"],
      [2, true, "Tom"],
    ],
  );
});

test("Save and Load count joined results as one", async () => {
  await take(`${result("a", "Léa", [5])} ${result("b", "Léa", [5])} ${result("c", "Tom", [5])}`);
  await joinPupils(await pupil("Léa 2"), await pupil("Léa"));
  const all = await collected.all();
  assert.equal(collected.count(all), 2);
  await deleteResults(all);
  assert.equal(await collected.absorb("", all), 2);
});

test("with WebAssembly off, the scanner says so and asks for no camera", async (context) => {
  const { WebAssembly: before } = globalThis;
  context.after(() => Object.assign(globalThis, { WebAssembly: before }));
  Object.assign(globalThis, { WebAssembly: undefined, isSecureContext: true });
  assert.equal(await openCamera(), "unreadable");
});
