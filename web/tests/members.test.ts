import assert from "node:assert/strict";
import { test } from "node:test";
import { asMembers, memberAt, partName } from "../src/play/players/members.ts";
import { isGoodName } from "../src/profile/nickname.ts";

const seated = (names: string[]) =>
  asMembers(
    names.map((name, seat) => ({
      seat,
      name,
      bot: null,
      connected: true,
      total: 0,
      starting_points: 0,
    })),
  );
const initials = (...names: string[]) => seated(names).map((member) => member.initial);
const shown = (...names: string[]) => seated(names).map((member) => member.name);

test("names stay as typed, and the initial is the first letter with its accents", () => {
  const names = ["zoé", "Łukasz", "明", "O'Neil", "<b>Al</b>", "=1+1", "e\u0301va", "🦊", "?!"];
  assert.deepEqual(shown(...names), names);
  assert.deepEqual(initials(...names), ["Z", "Ł", "明", "O", "B", "A", "E\u0301", "🦊", "C"]);
});

test("a shared initial gains the first letter that tells the names apart", () => {
  assert.deepEqual(initials("Sam", "Sophie", "Al"), ["Sa", "So", "A"]);
  assert.deepEqual(initials("Sam", "Sacha", "Sophie"), ["Sm", "Sc", "So"]);
  assert.deepEqual(initials("Léa", "Léo"), ["La", "Lo"]);
  assert.deepEqual(initials("Léo", "Léon"), ["L", "Ln"]);
});

test("no initial reads as a number", () => {
  assert.deepEqual(initials("Player 1", "Player 2", "007", "Anna"), ["B", "C", "D", "A"]);
  assert.deepEqual(initials("Inès", "Al", "Ann", "4x4"), ["In", "AL", "An", "X"]);
  assert.deepEqual(initials("Iona"), ["In"]);
  assert.deepEqual(initials(...Array(6).fill("Léa")), [..."ABCDEF"]);
});

test("namesakes are numbered, whatever their case or their accents' encoding", () => {
  assert.deepEqual(shown("Al", "Zoé", "al"), ["Al (1)", "Zoé", "al (2)"]);
  assert.deepEqual(shown("Zoé", "Zoe\u0301"), ["Zoé (1)", "Zoe\u0301 (2)"]);
});

test("no two players look alike, even with names chosen to clash", () => {
  const names = ["Al", "al", "Al (1)", "A", "A1", "A2", "1", "2", "3", "4", "Ann"];
  for (const a of names) {
    for (const b of names) {
      for (const c of names) {
        for (const d of names) {
          const table = [a, b, c, d];
          assert.equal(new Set(initials(...table)).size, 4, `initials of ${table}`);
          assert.doesNotMatch(initials(...table).join(""), /\d/);
          assert.equal(new Set(shown(...table)).size, 4, `names of ${table}`);
        }
      }
    }
  }
});

test("a member is found by seat, also when a seat between is empty", () => {
  const members = seated(["Zoé", "Al", "Sam"]).filter((member) => member.seat !== 1);
  assert.equal(memberAt(members, 2).name, "Sam");
});

test("a name has at most 24 characters, and a flag is one", () => {
  for (const character of ["a", "e\u0301", "🇫🇷", "👩‍🚀"]) {
    assert.ok(isGoodName(character.repeat(24)), character);
    assert.ok(!isGoodName(character.repeat(25)), character);
  }
});

test("names that begin alike are parted where they start to differ", () => {
  const parts = (...names: string[]) =>
    names.map((name) => partName(name, seated(names))?.join("|"));
  assert.deepEqual(parts("Marie-Christine", "Marie-Charlotte", "Max"), [
    "Marie-|Christine",
    "Marie-|Charlotte",
    undefined,
  ]);
  assert.deepEqual(parts("Alexandre", "alexandra"), ["Alexan|dre", "alexan|dra"]);
  assert.deepEqual(parts("Marie", "Marie Lou"), [undefined, "Marie |Lou"]);
});
