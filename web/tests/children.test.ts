import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

const storage = new Map<string, string>();
Object.assign(globalThis, {
  addEventListener() {},
  document: { querySelector: () => null, getElementById: () => null },
  localStorage: {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, value: string) => storage.set(key, value),
  },
});
const { children, currentChild, storedFor, storedPerChild } = await import(
  "../src/profile/children.ts"
);
const { addChild, chooseChild, removeChild, renameChild } = await import(
  "../src/profile/changes.ts"
);
const { load, saveEverything } = await import("../src/app/backup/everything.ts");
const { keepAnswer, workOn } = await import("../src/learn/sets/work.ts");

const sprint = storedPerChild("practice.sprint", { best: 0 });
const bests = () =>
  children().map((child) => [
    child.name,
    storedFor(child, "practice.sprint", { best: 0 }).get().best,
  ]);

function plays(name: string, best: number) {
  chooseChild(addChild(name));
  sprint.set({ best });
  return currentChild();
}

beforeEach(() => storage.clear());

test("what was stored before is the first child's, under its old key", () => {
  storage.set("miroir.practice.sprint", '{"best":7}');
  const first = renameChild(currentChild(), "Léa");
  plays("Tom", 3);
  assert.equal(storage.get("miroir.practice.sprint"), '{"best":7}');
  chooseChild(first);
  assert.equal(sprint.get().best, 7);
});

test("two of one name are told apart, and a new name keeps the progress", () => {
  plays("Léa", 1);
  const second = plays(" le\u0301a ", 2);
  assert.equal(second.name, "léa 2");
  renameChild(second, "__proto__");
  assert.equal(`${bests()}`, "Léa,1,__proto__,2");
});

test("removing a child erases their progress, and nobody else's", () => {
  const [first, second] = [plays("Léa", 1), plays("Tom", 2)];
  removeChild(first);
  addChild("Zoé");
  assert.equal(`${bests()}`, "Tom,2,Zoé,0");
  removeChild(second);
  assert.equal(currentChild().name, "Zoé");
  assert.doesNotMatch([...storage.values()].join(), /best/);
});

test("a backup carries every child, once, and never joins two of them", async () => {
  sprint.set({ best: 9 });
  plays("Léa", 1);
  plays("Tom", 2);
  const { file } = await saveEverything();
  for (const [prepare, expected] of [
    [() => {}, ",9,Léa,1,Tom,2"],
    // Progress with no name is the first child's.
    [() => plays("Léa", 5), "Léa,9,Léa 2,1,Tom,2"],
  ] as const) {
    storage.clear();
    prepare();
    assert.equal((await load(file)).children, 2);
    assert.deepEqual((await load(file)).values, []);
    assert.equal(`${bests()}`, expected);
  }
});

test("two devices' first children stay apart", async () => {
  plays("Léa", 8);
  const { file } = await saveEverything();
  storage.clear();
  plays("Tom", 2);
  await load(file);
  assert.equal(`${bests()}`, "Tom,2,Léa,8");
  assert.equal(currentChild().name, "Tom");
});

test("only a first answer is kept, and it travels with its child", async () => {
  const [lea, tom] = [addChild("Léa"), addChild("Tom")];
  const first = { answer: [{ line: 5 as const }], hinted: true };
  keepAnswer(tom, "S1", 0, first);
  keepAnswer(tom, "S1", 0, { answer: [] });
  const { file } = await saveEverything();
  storage.clear();
  await load(file);
  assert.deepEqual([workOn(lea, "S1").answers, workOn(tom, "S1").answers], [[], [first]]);
});
