import assert from "node:assert/strict";
import { test } from "node:test";
import { mistakesOf, withMastered } from "../src/play/results/mistakes.ts";
import { resultOf, sharesOf, trendOf } from "../src/play/results/results.ts";
import type { GameResult } from "../src/play/results/saved.ts";
import type { Facing, Line, Round } from "../src/protocol.gen.ts";
import { count } from "../src/rules/score.ts";
import { madeUpGame } from "./games.ts";

// Line 4 facing east counts every ball twice, and facing west none.
const [TWO, FOUR, SIX] = ["....G", "...GG", "..GGG"].map(
  (row) => `...../...../${row}/...../.....`,
) as [string, string, string];
const [RIGHT, WRONG, OTHER, NONE]: Move[] = [[4, "E"], [4, "W"], [11, "N"], undefined];
type Move = [Line, Facing] | undefined;

/** Zoé's game against Al, whose pawn is down first and who starts with 3 points. */
function game(playedAt: number, ...moves: [card: string, zoe: Move, al?: Move][]): GameResult {
  const rounds = moves.map(([card, zoe, al], n): Round => {
    const results = [al, zoe].map((move, seat) => {
      const [line = null, facing = null] = move ?? [];
      const points = line && facing ? count(card, { line, facing }).points : 0;
      return { seat, line, facing, points, reaction_ms: line && playedAt, by_lot: false };
    });
    return { round: n + 1, card, results };
  });
  const players = ["Al", "Zoé"].map((name, seat) => {
    const total = rounds.reduce((sum, { results }) => sum + (results[seat]?.points ?? 0), 0);
    return { seat, name, total: total + (seat ? 0 : 3) };
  });
  return resultOf(players, rounds, 1, playedAt, { deck: "custom" });
}

const cardsOf = (results: GameResult[]) => mistakesOf(results).map(({ card }) => card);

test("a result has the place with starting points, and no name from another device", () => {
  const result = game(1, [TWO, RIGHT]);
  assert.deepEqual([result.place, result.total], [2, 2]);
  assert.ok(!JSON.stringify(result).includes("Al"));
});

test("mistakes come costliest first, and having no pawn is one", () => {
  const result = game(1, [TWO, WRONG], [SIX, OTHER], [FOUR, NONE]);
  assert.deepEqual(mistakesOf([result]), [
    { card: FOUR, points: 0, best: 4 },
    { card: SIX, points: 3, best: 6 },
    { card: TWO, points: 0, best: 2 },
  ]);
});

test("being beaten to the best line is no mistake", () => {
  // Only line 4 has both greens in front of it and the yellow behind.
  const card = "..G../...../Y..../...../..G..";
  const result = game(1, [card, [1, "NE"], RIGHT]);
  const [points, best] = [result.points[0] ?? 0, result.best[0] ?? 0];
  assert.ok(points < best);
  assert.deepEqual(cardsOf([result]), []);
});

test("a card leaves once it is mastered or played well, and returns if it is missed again", () => {
  const missed = [game(2, [SIX, WRONG]), game(1, [SIX, WRONG], [TWO, WRONG])];
  assert.deepEqual(cardsOf(missed), [SIX, TWO]);
  const mastered = missed.map((result) => withMastered(result, SIX));
  assert.deepEqual([cardsOf(mastered), cardsOf(mastered.slice(1))], [[TWO], [TWO]]);
  assert.deepEqual(cardsOf([game(3, [TWO, RIGHT]), ...mastered]), []);
  assert.deepEqual(cardsOf([game(3, [SIX, WRONG]), ...mastered]), [SIX, TWO]);
});

test("a share counts only points earned, and a trend needs four games", () => {
  const moves = [RIGHT, RIGHT, OTHER, WRONG];
  const results = moves.map((move, n) => game(9 - n, [SIX, move]));
  const shares = sharesOf(results);
  assert.deepEqual(
    shares.map(({ percent }) => percent),
    [0, 50, 100, 100],
  );
  assert.deepEqual(trendOf(shares), { games: 2, now: 100, before: 25 });
  assert.equal(trendOf(shares.slice(1)), undefined);
});

test("on any cards, a share is between 0 and 100, and a mistake can be bettered", () => {
  for (let seed = 1; seed <= 100; seed++) {
    const { players, rounds } = madeUpGame(seed);
    for (const { seat } of players) {
      const results = [resultOf(players, rounds, seat, 0, { deck: "custom" })];
      assert.ok(sharesOf(results).every(({ percent }) => percent >= 0 && percent <= 100));
      assert.ok(mistakesOf(results).every(({ points, best }) => points < best));
    }
  }
});
