import assert from "node:assert/strict";
import { test } from "node:test";
import cards from "../../tests/data/scored-cards.json" with { type: "json" };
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
import { climb, levelAt, type Outcome } from "../src/learn/endless/ladder.ts";
import { Pile } from "../src/learn/endless/pile.ts";
import type { Puzzle } from "../src/protocol.gen.ts";
import { best } from "../src/puzzle/kinds/best.ts";
import { mark } from "../src/puzzle/kinds.ts";
import type { View } from "../src/rules/mirror.ts";
import { LINES } from "../src/rules/mirror.ts";

function seeded(): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const START = { rung: 0, run: 0 };
const after = (outcomes: Outcome[], top = 13) =>
  outcomes.reduce((state, outcome) => climb(state, outcome, top), START);

test("the level stays between 1 and the top, and a hint holds it", () => {
  assert.equal(levelAt(after(Array(5).fill("missed")).rung, 13), 1);
  assert.equal(levelAt(after(Array(40).fill("solved")).rung, 13), 13);
  assert.equal(levelAt(after([...Array(40).fill("solved"), "missed"], 5).rung, 5), 4);
  assert.deepEqual(after(["solved", "solved", "helped"]), { rung: 2, run: 0 });
});

test("a simulated player settles near their own level, and solves most cards", () => {
  for (const skill of [4, 7, 10]) {
    const random = seeded();
    let [state, levels, solved] = [START, 0, 0];
    for (let card = 0; card < 2000; card++) {
      const isSolved = random() < 1 / (1 + Math.exp(levelAt(state.rung, 13) - skill));
      state = climb(state, isSolved ? "solved" : "missed", 13);
      levels += levelAt(state.rung, 13);
      solved += Number(isSolved);
    }
    assert.ok(Math.abs(levels / 2000 - skill) < 1.5);
    assert.ok(solved > 1100 && solved < 1500, `${solved}`);
  }
});

test("on a game's card every top view is right, no other is, and hints lead to one", () => {
  for (const { card, scores } of cards) {
    const puzzle = best.onGameCard(card);
    const top = Math.max(...scores.map(({ points }) => points));
    for (const { line, facing, points } of scores) {
      assert.equal(mark(puzzle, [{ line, facing } as View]).right, points === top);
    }
    const [, three = [], [line] = []] = best.hints(puzzle, LINES).map(({ lit }) => lit);
    assert.ok(scores.some((view) => view.line === line && view.points === top));
    assert.ok(three.length === 3 && line && three.includes(line));
  }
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
  assert.equal(streak(days, "2027-01-04"), 2);
  assert.equal(dateDue(days, "2027-01-05"), "2027-01-05");
  assert.equal(dateDue(withTry(days, "2027-01-04", view(4), false), "2027-01-04"), "2027-01-04");
  assert.equal(dateDue(withTry(days, "2027-01-03", view(5), true), "2027-01-04"), "2027-01-04");
  const todays = ["2027-01-02", "2027-01-03", "2027-01-04", "2027-01-05"];
  assert.deepEqual(
    todays.map((today) => mayStayOpen("2027-01-03", today)),
    [false, true, true, false],
  );
});

test("playing today's card first leaves yesterday's to finish, and the streak standing", () => {
  const [yesterday, today] = ["2027-01-03", "2027-01-04"];
  const half = withTry(played("2027-01-01", "2027-01-02"), yesterday, view(4), false);
  assert.equal(streak(withTry(half, today, view(4), false), today), 2);
  const days = withTry(half, today, view(4), true);
  assert.deepEqual([streak(days, today), dateDue(days, today)], [3, yesterday]);
  assert.equal(streak(withTry(days, yesterday, view(5), true, today), today), 4);
  assert.equal(streak(days, "2027-01-05"), 1);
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
  const asked: number[] = [];
  let reachable = true;
  const pile = new Pile(13, async (level) => {
    asked.push(level);
    if (!reachable) throw new Error("offline");
    return (level < 4 ? [1, 2, 3] : [4]).map((level) => ({ level }) as Puzzle);
  });
  const draw = (level: number) => pile.draw(level).level;
  await Promise.all([pile.stock(1), pile.stock(2)]);
  reachable = false;
  await pile.stock(3);
  await assert.rejects(pile.stock(4));
  assert.deepEqual([4, 4, 4, 4].map(draw), [3, 2, 1, 3]);
  reachable = true;
  await pile.stock(4);
  assert.equal(draw(4), 4);
  assert.deepEqual(asked, [1, 4, 4]);
});
