import assert from "node:assert/strict";
import { test } from "node:test";
import { RIVALS } from "../src/facts.gen.ts";
import { deckOf, duelOf, type Game, nextRival } from "../src/play/rivals/ladder.ts";
import type { Player } from "../src/protocol.gen.ts";

import { texts } from "./storage.ts";

const { climb, isOnLadder, noteGame, offeredRival } = await import("../src/play/rivals/climb.ts");

const person = { name: "Zoé", bot: null, connected: true, starting_points: 0 };

function game(yours: number, theirs: number, you: Partial<Player> = {}): Game {
  const players = [
    { ...person, seat: 0, total: yours, ...you },
    { ...person, seat: 1, total: theirs, bot: "easy", rival: "bruno" },
  ] as Player[];
  const winners = [0, 1].filter((seat) => players[seat]?.total === Math.max(yours, theirs));
  return { players, winners, settings: { rounds: 10 } };
}

test("a win or a tie beats a rival, unless it was owed to starting points", () => {
  const ahead = { starting_points: 5 };
  const games = [
    game(31, 30),
    game(30, 30),
    game(29, 30),
    game(34, 30, ahead),
    game(35, 30, ahead),
  ];
  assert.deepEqual(
    games.map((each) => duelOf(each)?.outcome),
    ["won", "won", "lost", "helped", "won"],
  );
});

test("a short game, a third player or a seat left to a bot does not count", () => {
  const won = game(31, 30);
  const third = { ...person, seat: 2, total: 0 } as Player;
  assert.equal(duelOf({ ...won, settings: { rounds: 9 } }), undefined);
  assert.equal(duelOf({ ...won, players: [...won.players, third] }), undefined);
  assert.equal(duelOf(game(31, 30, { bot: "medium" })), undefined);
});

test("the ladder skips nobody, and deals easy cards on its lower half", () => {
  assert.equal(nextRival(["bruno", "otto"]), "pico");
  assert.equal(nextRival(RIVALS), undefined);
  assert.deepEqual(RIVALS.map(deckOf), [...Array(4).fill("easy"), ...Array(4).fill("standard")]);
});

test("a win opens one rival, however often it is seen, and a later loss closes none", () => {
  noteGame("A", { ...game(3, 0), winners: [] });
  assert.deepEqual(climb(), { beaten: [] });
  for (const code of ["A", "A", "B"]) noteGame(code, game(31, 30));
  noteGame("C", game(0, 30));
  assert.deepEqual(climb(), { beaten: ["bruno"] });
  assert.equal(offeredRival(), "pico");
});

test("bots, cards and rounds that someone has chosen stand until they take the ladder", () => {
  const onLadder = (preferences: object) => {
    texts.set("miroir.preferences", JSON.stringify(preferences));
    return isOnLadder();
  };
  assert.ok(onLadder({ names: ["Zoé"], bots: ["easy"], deck: "easy", rounds: 10 }));
  assert.ok(onLadder({ bots: ["hard"], ladder: true }));
  for (const own of [
    { bots: ["easy", "easy"] },
    { deck: "expert" },
    { rounds: 3 },
    { ladder: false },
  ]) {
    assert.ok(!onLadder(own));
  }
});
