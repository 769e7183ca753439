import assert from "node:assert/strict";
import { test } from "node:test";
import type { ClassReport, Topic } from "../src/protocol.gen.ts";
import { lettered, liveRow, reportRows, whyNotCounted } from "../src/teach/report/grid.ts";
import { lessonFor, missedQuestions, titleAgain } from "../src/teach/report/next.ts";

const answer = [{ line: 5 }];
const [RIGHT, NONE] = [{ answer, right: true }, { answer: null }];
const wrong = (mistake: string | null) => ({ answer, right: false, mistake });
const topic = (kind: string, mistake: string | null, pupils: number[] = []) =>
  ({ kind, mistake, pupils, times: pupils.length, puzzles: [pupils.length] }) as Topic;

const REPORT = {
  settings: { title: "5B", language: "fr", made_up_names: true, timer_ms: 20_000 },
  puzzles: ["a", "b", "c", "d", "e"].map((card) => ({ kind: "axes", card, answer, mistakes: [] })),
  outcomes: ["marked", "marked", "skipped", "asking", "not_asked"].map((status, index) => ({
    number: index + 1,
    status,
  })),
  pupils: [
    { pupil: 1, name: "Léa 10", answers: [RIGHT, wrong("turned"), wrong("slid"), RIGHT, NONE] },
    { pupil: 2, name: "Léa 2", answers: [wrong("slid"), wrong("turned"), NONE, NONE, NONE] },
    { pupil: 3, name: "élise", answers: [NONE, wrong(null), NONE, wrong("slid"), NONE] },
  ],
  needs_help: [2],
  missed: [2],
} as unknown as ClassReport;

test("the grid is in order of name, and marks only the puzzles that count", () => {
  const rows = reportRows(REPORT, "fr");
  assert.deepEqual(
    rows.map(({ name, cells, needsHelp }) => [name, `${cells.map((c) => c.result)}`, needsHelp]),
    [
      ["élise", "none,wrong,skipped,given", false],
      ["Léa 2", "wrong,wrong,skipped,none", true],
      ["Léa 10", "right,wrong,given,given", false],
    ],
  );
  assert.deepEqual(Object.fromEntries(lettered(rows)), { turned: "A", slid: "B" });
});

test("a column that counts for nothing has its reason", () => {
  assert.deepEqual(
    [1, 3, 4].map((number) => whyNotCounted(REPORT, number)),
    [undefined, "skipped", "asking"],
  );
});

test("with marks hidden, a right answer and a wrong one look alike", () => {
  const row = { pupil: 1, name: "Léa", connected: true, answered: false, marks: "rw." };
  const results = (marked: boolean) => liveRow(row, marked).cells.map(({ result }) => result);
  assert.deepEqual(results(false), ["given", "given", "none"]);
  assert.deepEqual(results(true), ["right", "wrong", "none"]);
});

test("a mistake leads to the lesson that deals with it", () => {
  const topics = [
    topic("axes", "turned"),
    topic("image", "slid"),
    topic("mend", "slope_ignored"),
    topic("best", "colours_added"),
  ];
  assert.deepEqual(topics.map(lessonFor), ["fold", "complete", "diagonal", undefined]);
});

test("only the missed puzzles are asked again", () => {
  assert.deepEqual(missedQuestions(REPORT), [REPORT.puzzles[1]]);
});

test("a class that is asked again has a title of its own, which the server accepts", () => {
  assert.equal(titleAgain("5B", "Again", ["5B", undefined]), "5B · Again");
  assert.equal(titleAgain("5B", "Again", ["5B · Again"]), "5B · Again 2");
  assert.equal(titleAgain("5B · Again 2", "Again", ["5B · Again"]), "5B · Again 3");
  assert.equal(titleAgain("", "Again", []), "Again");
  assert.equal(titleAgain("Again", "Again", []), "Again 2");
  assert.equal(titleAgain("🦦".repeat(60), "Again", []), `${"🦦".repeat(52)} · Again`);
});
