import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { ApiError, type Backend, type Listener, setBackend } from "../src/backend/backend.ts";
import type { ClassCommand, ClassMessage, ClassState, Item, Reason } from "../src/protocol.gen.ts";
import { markedPuzzles, nextToDo } from "../src/teach/pupil/marks.ts";

const storage = new Map<string, string>();
Object.assign(globalThis, {
  addEventListener() {},
  document: { querySelector: () => ({ src: "http://miroir.test/assets/main.js" }) },
  localStorage: {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, value: string) => storage.set(key, value),
  },
});
const { currentClasses, isClass } = await import("../src/backend/savedClasses.ts");
const { Pupil } = await import("../src/teach/pupil/pupil.ts");
const { Teacher } = await import("../src/teach/classroom/teacher.ts");
const { deleteClass, openClass } = await import("../src/backend/classes/requests.ts");
const { ledClass, pupilsIn, savePupil } = await import("../src/backend/classes/tokens.ts");

const CODE = "ABCD2345";
const ANSWER: Item[] = [{ line: 5, facing: "W" }];
const LED: ClassState["settings"] = {
  title: "CM1",
  pace: "led",
  kinds: ["best"],
  language: "en",
  made_up_names: false,
  timer_ms: null,
};
const OWN = { ...LED, pace: "own" as const };
const VISITOR: ClassState = {
  type: "state",
  seq: 1,
  settings: LED,
  phase: "asking",
  number: 1,
  count: 3,
  puzzle: null,
  pupils: 1,
  answered: 0,
  locked: false,
  ended: false,
  skipped: [],
  deadline_in_ms: null,
  score: null,
  you: null,
  device: null,
  roster: null,
  waiting: null,
  visitors: null,
  tally: null,
};
const you = (marks = "...") => ({
  you: { pupil: 1, name: "Léa", answer: null, right: null, mistake: null, marks },
});

/** The server's end of the latest connection. */
const wire = {
  listener: undefined as unknown as Listener<ClassMessage>,
  up: false,
  sent: [] as ClassCommand[],
  deletion: undefined as ApiError | undefined,
  open() {
    wire.up = true;
    wire.listener.opened();
  },
  cut() {
    wire.up = false;
    wire.listener.lost("offline");
  },
  say: (message: object) => wire.listener.received(message as ClassMessage),
  state: (changes: Partial<ClassState> = {}) => wire.say({ ...VISITOR, ...changes }),
  refuse: (code: Reason, command?: string) => wire.say({ type: "error", code, command }),
  ping: () => wire.say({ type: "ping", id: 1, build: "main" }),
  /** What was sent since the last call. */
  heard: () => wire.sent.splice(0).map(({ type }) => type),
};

setBackend({
  classes: {
    open: async () => ({ code: CODE, token: "teacher", class_days: 90 }),
    delete: async () => wire.deletion && Promise.reject(wire.deletion),
    connect(_: string, listener: Listener<ClassMessage>) {
      Object.assign(wire, { listener, up: false, sent: [] });
      return { send: (command: ClassCommand) => wire.up && !!wire.sent.push(command), close() {} };
    },
  },
} as unknown as Backend);

beforeEach(() => storage.clear());

function seated(settings = LED) {
  savePupil(CODE, "lea", { name: "Léa" });
  const pupil = new Pupil(CODE, "lea");
  wire.open();
  wire.state({ settings, ...you() });
  wire.heard();
  return pupil;
}

test("a join that had no answer is repeated after a reload, with the same secret", () => {
  const first = new Pupil(CODE);
  wire.open();
  first.join("Léa");
  first.join("Léa");
  const sent = [...wire.sent];
  assert.equal(sent.length, 1);
  new Pupil(CODE, pupilsIn(CODE)[0]?.token);
  wire.open();
  assert.deepEqual(wire.sent, sent);

  wire.say({ type: "joined", pupil: 1, token: first.token });
  wire.state(you());
  wire.heard();
  wire.cut();
  wire.open();
  assert.deepEqual(wire.heard(), ["resume"]);
});

test("a device that is kept waiting asks again on reconnecting, and when there is room", () => {
  const pupil = new Pupil(CODE);
  wire.open();
  pupil.join("Léa");
  for (const reconnects of [true, false]) {
    assert.deepEqual(wire.heard(), ["join"]);
    wire.refuse("class_locked", "join");
    wire.state({ locked: true, device: 412 });
    wire.ping();
    assert.deepEqual([wire.heard(), pupil.waiting], [[], true]);
    if (reconnects) wire.cut();
    if (reconnects) wire.open();
  }
  wire.state({ pupils: 60 });
  assert.deepEqual(wire.heard(), []);
  wire.state({ pupils: 59 });
  assert.deepEqual(wire.heard(), ["join"]);
});

test("a refused name leaves nothing stored", () => {
  const pupil = new Pupil(CODE);
  pupil.join("\u200b");
  wire.refuse("bad_name", "join");
  assert.deepEqual([pupil.nameRefused, pupil.token, pupilsIn(CODE)], [true, undefined, []]);
});

test("an answer outlasts a lost connection, a reload and a failure to store it", () => {
  const before = seated();
  wire.cut();
  before.answer(1, ANSWER);
  const pupil = new Pupil(CODE, "lea");
  wire.open();
  assert.deepEqual(wire.heard(), ["resume", "answer"]);
  wire.state(you());
  wire.refuse("storage_failed", "answer");
  wire.ping();
  assert.deepEqual(wire.sent.splice(0), [
    { type: "answer", number: 1, answer: ANSWER, stay: true },
  ]);
  assert.ok(pupil.unconfirmed && pupil.unsaved);

  wire.state(you("a.."));
  wire.ping();
  assert.deepEqual(wire.heard(), []);
  assert.deepEqual([pupil.unconfirmed, pupilsIn(CODE)[0]?.unconfirmed], [undefined, undefined]);
});

test("a late answer is noted, and not repeated", () => {
  const pupil = seated();
  pupil.answer(1, ANSWER);
  wire.refuse("too_late", "answer");
  wire.ping();
  assert.deepEqual([pupil.late?.number, wire.heard()], [1, ["answer"]]);
});

test("reconnecting takes away neither the pupil nor the result that they are reading", () => {
  const pupil = seated(OWN);
  const reading = { settings: OWN, phase: "shown" as const, ...you("w..") };
  wire.state(reading);
  const shown = pupil.state;
  wire.cut();
  wire.open();
  assert.deepEqual(wire.sent.at(-1), { type: "turn_to", number: 1 });
  wire.state({ settings: OWN });
  wire.state({ settings: OWN, number: 2, ...you("w..") });
  assert.equal(pupil.state, shown);
  wire.state(reading);
  assert.deepEqual([pupil.online, pupil.turning], [true, undefined]);
});

test("a void token is forgotten, and not that of a child who shares the device", () => {
  savePupil(CODE, "sam", { name: "Sam" });
  savePupil(CODE, "lea", { name: "Léa" });
  const pupil = new Pupil(CODE, "lea");
  wire.open();
  wire.state();
  wire.refuse("bad_token", "resume");
  assert.deepEqual([pupil.dismissed, pupil.online, pupil.state?.you], ["away", true, null]);
  assert.deepEqual(
    pupilsIn(CODE).map(({ name }) => name),
    ["Sam"],
  );
});

test("a deleted class leaves the first page, and its code is still a class's", () => {
  const pupil = seated();
  assert.ok(isClass(CODE) && currentClasses().length === 1);
  wire.refuse("no_such_table");
  assert.deepEqual([pupil.gone, currentClasses(), isClass(CODE)], [true, [], true]);
  assert.ok(!isClass("WXYZ6789"));
});

test("only unfinished homework stays on the first page after a day", (t) => {
  savePupil(CODE, "lesson", { pace: "led", done: 1, count: 3 });
  savePupil(CODE, "finished", { pace: "own", done: 3, count: 3 });
  savePupil(CODE, "ended", { pace: "own", done: 1, count: 3, ended: true });
  savePupil(CODE, "begun", { pace: "own", done: 1, count: 3 });
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() + 2 * 86_400_000 });
  assert.deepEqual(
    currentClasses().map(({ token }) => token),
    ["begun"],
  );
});

const OUTAGES = {
  connection: { begin: () => wire.cut(), end: () => wire.open() },
  storage: { begin: () => wire.refuse("storage_failed"), end: () => wire.ping() },
};

async function leading() {
  await openClass({});
  const teacher = new Teacher(CODE);
  wire.open();
  wire.state();
  assert.equal(teacher.online, false);
  wire.state({ roster: [] });
  wire.heard();
  return teacher;
}

test("the teacher's latest setting outlasts an outage, until a state shows it", async () => {
  const teacher = await leading();
  wire.cut();
  teacher.send({ type: "lock", locked: false });
  teacher.send({ type: "lock", locked: true });
  assert.equal(teacher.trouble, undefined);
  wire.open();
  assert.deepEqual(wire.sent.splice(0).slice(1), [{ type: "lock", locked: true }]);
  wire.state({ roster: [], locked: true });
  wire.ping();
  assert.deepEqual(wire.heard(), []);
});

const NOW_OR_NEVER: ClassCommand[] = [
  { type: "ask", number: 2 },
  { type: "reveal", number: 1 },
  { type: "skip", number: 1 },
  { type: "end" },
  { type: "rename", pupil: 1 },
];
for (const command of NOW_OR_NEVER) {
  test(`${command.type} is not saved up across an outage, and the teacher is told`, async () => {
    const teacher = await leading();
    wire.cut();
    teacher.send(command);
    assert.equal(teacher.trouble?.code, "not_done");
    wire.open();
    teacher.send(command);
    wire.state({ roster: [] });
    wire.ping();
    assert.deepEqual(wire.heard(), ["lead"]);
    teacher.send(command);
    assert.deepEqual([wire.heard(), teacher.trouble], [[command.type], undefined]);
  });
}

for (const [name, outage] of Object.entries(OUTAGES)) {
  test(`a reveal that a failed ${name} cut short is reported only if it was lost`, async () => {
    for (const phase of ["asking", "shown"] as const) {
      const teacher = await leading();
      teacher.send({ type: "reveal", number: 1 });
      wire.state({ roster: [], answered: 1 });
      assert.deepEqual([wire.heard(), teacher.trouble], [["reveal"], undefined]);
      outage.begin();
      outage.end();
      wire.state({ roster: [], phase });
      wire.ping();
      assert.ok(!wire.heard().includes("reveal"));
      assert.equal(teacher.trouble?.code, phase === "asking" ? "not_done" : undefined);
    }
  });

  test(`the timer makes no choice final when the ${name} fails`, () => {
    const pupil = seated();
    wire.state({ deadline_in_ms: 1000, ...you() });
    // The outage has begun, but the device has yet to notice.
    pupil.answerAtLastCall(1, ANSWER);
    assert.deepEqual([wire.heard(), pupilsIn(CODE)[0]?.unconfirmed], [["answer"], undefined]);
    outage.begin();
    pupil.answerAtLastCall(1, ANSWER);
    assert.deepEqual([pupil.unconfirmed, pupil.deadlineAt], [undefined, undefined]);
    outage.end();
    assert.ok(!wire.heard().includes("answer"));
  });
}

test("the teacher's token is kept until the class is known to be gone", async () => {
  await openClass({});
  wire.deletion = new ApiError("offline");
  await assert.rejects(deleteClass(CODE));
  assert.equal(ledClass(CODE)?.token, "teacher");
  wire.deletion = new ApiError("no_such_table");
  await deleteClass(CODE);
  assert.equal(ledClass(CODE), undefined);
});

test("Next goes round to the puzzles that were left, and results leave out what was skipped", () => {
  assert.deepEqual([nextToDo(".r.", 2), nextToDo(".rw", 3), nextToDo("r.w", 2)], [3, 1, 0]);
  assert.deepEqual(markedPuzzles({ ...VISITOR, number: 3, skipped: [2] }, "ra.."), [1, 3]);
  assert.deepEqual(markedPuzzles({ ...VISITOR, settings: OWN, number: 0 }, "r.."), [1, 2, 3]);
});
