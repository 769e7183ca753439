import assert from "node:assert/strict";
import { test } from "node:test";
import cards from "../../tests/data/scored-cards.json" with { type: "json" };
import { hintedLines, isBest, richest } from "../src/learn/answers.ts";
import {
  type Days,
  dateDue,
  dateOf,
  datesIn,
  dayOn,
  marks,
  mayStayOpen,
  monthAfter,
  streak,
  withTry,
} from "../src/learn/daily/days.ts";
import { ballsAt, climb, levelOf, type Outcome } from "../src/learn/endless/ladder.ts";
import { Pile } from "../src/learn/endless/pile.ts";
import { balls } from "../src/rules/card.ts";
import type { View } from "../src/rules/mirror.ts";

function seeded(): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const START = { rung: 0, run: 0, solved: 0 };
const after = (outcomes: Outcome[]) => outcomes.reduce(climb, START);

test("the level stays between 6 and 18 balls, and a hint holds it", () => {
  assert.equal(ballsAt(levelOf(after(Array(5).fill("missed")))), 6);
  assert.equal(levelOf(after(Array(40).fill("solved"))), 13);
  assert.equal(ballsAt(13), 18);
  assert.deepEqual(after(["solved", "solved", "helped"]), { rung: 2, run: 0, solved: 3 });
});

test("a simulated player settles near their own level, and solves most cards", () => {
  for (const skill of [4, 7, 10]) {
    const random = seeded();
    let state = START;
    let levels = 0;
    for (let card = 0; card < 2000; card++) {
      const chance = 1 / (1 + Math.exp(levelOf(state) - skill));
      state = climb(state, random() < chance ? "solved" : "missed");
      levels += levelOf(state);
    }
    assert.ok(Math.abs(levels / 2000 - skill) < 1.5);
    assert.ok(state.solved > 1100 && state.solved < 1500, `${state.solved}`);
  }
});

test("every top view is right, no other is, and hints lead to one", () => {
  for (const { card, scores } of cards) {
    const top = Math.max(...scores.map(({ points }) => points));
    for (const view of scores) assert.equal(isBest(card, view as View), view.points === top);
    const [line] = hintedLines(card, 3);
    assert.ok(scores.some((view) => view.line === line && view.points === top));
    assert.equal(hintedLines(card, 2).length, 3);
    assert.ok(line && hintedLines(card, 2).includes(line));
  }
  assert.equal(richest("BB.../B..../...../...../....G"), "B");
  assert.equal(richest("GG.../G..../...../...../....R"), "G");
});

const view = (line: 4 | 5 | 6): View => ({ line, facing: "W" });
const played = (...dates: string[]) =>
  dates.reduce((days, date) => withTry(days, date, view(4), true), {} as Days);

test("a streak lasts through the next day, and ends with a missed one", () => {
  const days = played("2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01");
  const todays = ["2028-02-29", "2028-03-01", "2028-03-02", "2028-03-03"];
  assert.deepEqual(
    todays.map((today) => streak(days, today)),
    [2, 3, 3, 0],
  );
  assert.equal(streak(withTry(days, "2028-03-02", view(4), false), "2028-03-02"), 3);
});

test("a year of plays just before and after midnight is one streak in any time zone", () => {
  for (const zone of ["Europe/Paris", "America/Santiago", "Australia/Lord_Howe"]) {
    process.env.TZ = zone;
    const dates = Array.from({ length: 366 }, (_, n) =>
      dateOf(new Date(2027, 0, 1 + n, n % 2 ? 0 : 23, 30)),
    );
    assert.equal(streak(played(...dates), "2028-01-01"), 366, zone);
  }
});

test("a day has one result, which shows only how many tries it took", () => {
  const date = "2027-01-01";
  const tried = (...lines: (4 | 5 | 6)[]) =>
    lines.reduce((days, line) => withTry(days, date, view(line), line === 6), {} as Days);
  assert.equal(marks(dayOn(tried(4, 4, 6, 5), date)), "❌✅⬜");
  const lost = withTry(tried(4, 5), date, { line: 4, facing: "E" }, false);
  assert.equal(marks(dayOn(withTry(lost, date, view(6), true), date)), "❌❌❌");
});

test("a card half played at midnight stays due for a day, with its streak", () => {
  const days = withTry(played("2027-01-01", "2027-01-02"), "2027-01-03", view(4), false);
  assert.equal(dateDue(days, "2027-01-04"), "2027-01-03");
  assert.equal(streak(days, dateDue(days, "2027-01-04")), 2);
  assert.equal(dateDue(days, "2027-01-05"), "2027-01-05");
  assert.equal(dateDue(withTry(days, "2027-01-04", view(4), false), "2027-01-04"), "2027-01-04");
  assert.equal(dateDue(withTry(days, "2027-01-03", view(5), true), "2027-01-04"), "2027-01-04");
  const todays = ["2027-01-02", "2027-01-03", "2027-01-04", "2027-01-05"];
  assert.deepEqual(
    todays.map((today) => mayStayOpen("2027-01-03", today)),
    [false, true, true, false],
  );
});

test("a day played after the next one has ended mends no streak", () => {
  const days = played("2027-01-01", "2027-01-03");
  const filled = (today: string) => withTry(days, "2027-01-02", view(4), true, today);
  assert.equal(streak(filled("2027-01-03"), "2027-01-03"), 3);
  assert.equal(streak(filled("2027-01-04"), "2027-01-04"), 1);
  assert.ok(dayOn(filled("2027-01-04"), "2027-01-02").solved);
});

test("the calendar knows each month's length, and turns the year", () => {
  const months = [-1, 0, 1, 2].map((n) => monthAfter("2028-01", n));
  assert.deepEqual(months, ["2027-12", "2028-01", "2028-02", "2028-03"]);
  assert.deepEqual(
    months.map((month) => datesIn(month).length),
    [31, 31, 29, 31],
  );
});

test("a pile asks once for what it lacks, and a failure loses nothing", async () => {
  const cardOf = (count: number) =>
    "R"
      .repeat(count)
      .padEnd(25, ".")
      .replace(/.{5}(?=.)/g, "$&/");
  const asked: string[] = [];
  let reachable = true;
  const pile = new Pile(async (deck) => {
    asked.push(deck);
    if (!reachable) throw new Error("offline");
    return (deck === "easy" ? [6, 7, 8] : [9]).map(cardOf);
  });
  const draw = (count: number) => balls(pile.draw(count)).length;
  await Promise.all([pile.stock(6), pile.stock(7)]);
  reachable = false;
  await pile.stock(8);
  await assert.rejects(pile.stock(9));
  assert.deepEqual([9, 9, 9, 9].map(draw), [8, 7, 6, 8]);
  reachable = true;
  await pile.stock(9);
  assert.equal(draw(9), 9);
  assert.deepEqual(asked, ["easy", "standard", "standard"]);
});
