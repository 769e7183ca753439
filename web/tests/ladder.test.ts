import assert from "node:assert/strict";
import { test } from "node:test";
import { RIVALS } from "../src/facts.gen.ts";
import { deckOf, duelOf, type Game, nextRival } from "../src/play/rivals/ladder.ts";
import type { Player } from "../src/protocol.gen.ts";

import { texts } from "./storage.ts";

const { saveGame, savedGame } = await import("../src/backend/savedGames.ts");
const { preferences } = await import("../src/platform/preferences.ts");
const { namesIn, profileAt } = await import("../src/play/players/people.ts");
const { climb, noteWin, offeredRival } = await import("../src/play/rivals/climb.ts");
const { joinProfiles } = await import("../src/profile/changes.ts");
const { listDeclarationsWith } = await import("../src/profile/owned.ts");
const { addProfile, currentProfile, renameProfile } = await import("../src/profile/profiles.ts");

/** A saved game whose seats are these profiles', in order. */
function seat(code: string, ...profiles: (string | undefined)[]) {
  const sitters = Object.fromEntries(profiles.map((profile, seat) => [seat, { profile, seat }]));
  saveGame(code, { tokens: Object.keys(sitters), sitters, names: profiles.map(() => "Moi") });
  return savedGame(code) ?? assert.fail();
}

const person = { name: "Zoé", bot: null, connected: true, starting_points: 0 };

function game(yours: number, theirs: number, you: Partial<Player> = {}): Game {
  const players = [
    { ...person, seat: 0, total: yours, ...you },
    { ...person, seat: 1, total: theirs, bot: "easy", rival: "bruno" },
  ] as Player[];
  const winners = [0, 1].filter((seat) => players[seat]?.total === Math.max(yours, theirs));
  return { players, winners, settings: { rounds: 10, deck: "easy" } };
}

test("a win or a tie beats a rival, unless it came with help", () => {
  const ahead = { starting_points: 5 };
  const games = [
    game(31, 30),
    game(30, 30),
    game(29, 30),
    game(34, 30, { mirror: true }),
    game(35, 30, ahead),
  ];
  assert.deepEqual(
    games.map((each) => duelOf(each)?.outcome),
    ["won", "won", "lost", "helped", "helped"],
  );
});

test("a win on Junior cards opens no rival", () => {
  const won: Game = { ...game(31, 30), settings: { rounds: 10, deck: "junior" } };
  assert.equal(duelOf(won)?.outcome, "junior");
  noteWin(seat("JUNIOR", currentProfile().id).code, won);
  assert.equal(offeredRival(), "bruno");
});

test("a short game, a third player or a seat left to a bot does not count", () => {
  const won = game(31, 30);
  const third = { ...person, seat: 2, total: 0 } as Player;
  assert.equal(duelOf({ ...won, settings: { rounds: 9, deck: "easy" } }), undefined);
  assert.equal(duelOf({ ...won, players: [...won.players, third] }), undefined);
  assert.equal(duelOf(game(31, 30, { bot: "medium" })), undefined);
});

test("the ladder skips nobody, and deals easy cards on its lower half", () => {
  assert.equal(nextRival(["bruno", "otto"]), "pico");
  assert.equal(nextRival(RIVALS), undefined);
  assert.deepEqual(RIVALS.map(deckOf), [...Array(4).fill("easy"), ...Array(4).fill("standard")]);
});

test("a win opens one rival, however often it is seen, and a later loss closes none", () => {
  for (const code of "ABC") seat(code, currentProfile().id);
  noteWin("A", { ...game(3, 0), winners: [] });
  assert.deepEqual(climb(), { beaten: [] });
  for (const code of ["A", "A", "B"]) noteWin(code, game(31, 30));
  noteWin("C", game(0, 30));
  assert.deepEqual(climb(), { beaten: ["bruno"] });
  assert.equal(offeredRival(), "pico");
});

test("a win is for whoever sat down, whatever the name and whoever is playing now", () => {
  const [tom, zoe] = [addProfile("Tom"), addProfile("Zoé")];
  seat("D", tom.id);
  renameProfile(tom.id, "Thomas");
  noteWin("D", game(31, 30));
  assert.deepEqual([climb(tom.id).beaten, climb(zoe.id).beaten], [["bruno"], []]);
});

test("a seat follows its profile into a join, and a guest's is nobody's", async () => {
  listDeclarationsWith(async () => []);
  const [leaving, staying] = [addProfile("Lulu"), addProfile("Lucie")];
  const saved = seat("E", leaving.id, undefined);
  await joinProfiles(leaving, staying);
  const at = (seat: number) => profileAt(saved, { seat, name: "Moi" })?.id;
  assert.deepEqual([at(0), at(1)], [staying.id, undefined]);
  assert.equal(namesIn(saved)[0], "Lucie");
  assert.notEqual(namesIn(saved)[1], "Moi");
});

test("bots and cards that were once chosen become the set-up's rivals and cards", () => {
  function read(stored: object) {
    texts.set("miroir.preferences", JSON.stringify(stored));
    const { rivals, deck, rounds } = preferences();
    return [rivals, deck, rounds];
  }
  assert.deepEqual(read({ bots: ["easy"], ladder: false, withPeople: null }), [[], "easy", 10]);
  assert.deepEqual(read({ bots: ["hard", "hard"], rounds: 3 }), [["luna", "otto"], "easy", 3]);
  assert.deepEqual(read({ withPeople: { deck: "expert", rounds: 5 } }), [[], "expert", 5]);
});
