import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { estimator } from "../src/backend/local/timeLeft.ts";
import { isBest, TASKS } from "../src/play/introduction/tasks.ts";
import type { GameResult } from "../src/play/results/saved.ts";
import { isStruggling } from "../src/play/rivals/defeats.ts";

test("each card has one right choice", () => {
  for (const task of TASKS) {
    assert.equal(task.choices.filter((view) => isBest(task, view)).length, 1, task.name);
  }
});

test("the introduction says one sentence at a time, in every language", () => {
  for (const tag of ["en", "fr", "de"]) {
    const catalogue = new URL(`../../src/miroir/locales/${tag}/play.json`, import.meta.url);
    const words: Record<string, string> = JSON.parse(readFileSync(catalogue, "utf8"));
    const said = Object.keys(words).filter((key) => key.startsWith("learn."));
    assert.ok(said.length > TASKS.length);
    for (const key of said) assert.doesNotMatch(words[key] ?? "", /[.!?] /, `${tag} ${key}`);
  }
});

test("the time left follows the line's speed, and not its slow start", () => {
  const secondsLeft = estimator();
  // Thirty seconds' worth, of which the first second brings nothing.
  const at = (ms: number) => secondsLeft(Math.max(ms - 1000, 0) / 30_000, ms);
  const figures = Array.from({ length: 311 }, (_, tenth) => at(tenth * 100));
  assert.deepEqual([...new Set(figures)], [0, 30, 25, 20, 15, 10, 5]);
  assert.equal(figures.at(-10), 0);
});

test("only two heavy defeats in a row call for a gentler start", () => {
  const game = (place: number, total: number): GameResult => ({
    id: "",
    playedAt: 0,
    seats: 2,
    cards: [],
    best: [100],
    place,
    total,
    points: [total],
    mistakes: [],
    mastered: [],
  });
  const [heavy, narrow, won] = [game(2, -5), game(2, 60), game(1, 30)];
  // Records come in the order of their ids, not that of the games.
  const after = (...games: GameResult[]) =>
    isStruggling(games.map((each, playedAt) => ({ ...each, playedAt })).reverse());
  assert.ok(after(heavy, heavy));
  assert.ok(after(won, heavy, heavy));
  assert.ok(!after(heavy));
  assert.ok(!after(heavy, narrow));
  assert.ok(!after(heavy, heavy, won));
  assert.ok(!after(heavy, { ...heavy, seats: 4 }));
});
