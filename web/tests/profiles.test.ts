// Profiles, and how what the releases stored becomes theirs. The releases wrote `data/browsers`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { clearStorage, database, room, texts } from "./storage.ts";

const { prepareStorage } = await import("../src/app/backup/atStart.ts");
const { courseProgress, dailyProgress, recordOf } = await import("../src/learn/progress.ts");
const { setWork } = await import("../src/learn/sets/work.ts");
const { retryRefused } = await import("../src/platform/storage/room.ts");
const { attempts } = await import("../src/play/challenge/attempts.ts");
const { gameResults } = await import("../src/play/results/saved.ts");
const { ladder } = await import("../src/play/rivals/climb.ts");
const { hasAnything, joinProfiles, removeProfile } = await import("../src/profile/changes.ts");
const { isGoodName } = await import("../src/profile/nickname.ts");
const { addProfile, currentProfile, findProfile, freeName, namesakesOf, profiles } = await import(
  "../src/profile/profiles.ts"
);

const { forgetPupil, savePupil } = await import("../src/backend/classes/tokens.ts");
const { knownPlace, placesOf, profileToJoin } = await import("../src/profile/places.ts");
const { ownDecks, readDecks, storeDeck, storedDecks } = await import("../src/decks/ownDecks.ts");

const { putAwayEarlier, savedGame, saveGame } = await import("../src/backend/savedGames.ts");
const { isGameOf, namesIn } = await import("../src/play/players/people.ts");
const { hasSetAside } = await import("../src/app/backup/damage.ts");
const { namesInChallenge } = await import("../src/play/challenge/names.ts");
const { resultOfRun } = await import("../src/play/challenge/result.ts");
const { saveEverything } = await import("../src/app/backup/everything.ts");

function storeAs(commit: string): Record<string, string> {
  const file = new URL(`../../tests/data/browsers/${commit}.json`, import.meta.url);
  const keys = JSON.parse(readFileSync(file, "utf8"));
  for (const key in keys) texts.set(key, keys[key]);
  return keys;
}

const names = () => profiles().map(({ name }) => name);
const called = (name: string) => profiles().find((each) => each.name === name) ?? assert.fail(name);
const totalsOf = async (name: string) =>
  (await gameResults.of(called(name).id).all()).map(({ total }) => total);

beforeEach(clearStorage);

test("there is always someone, and a typed name finds its profile", () => {
  assert.deepEqual([names(), currentProfile()], [[""], profiles()[0]]);
  const [withAccent, without] = [addProfile(" Léa  Roy"), addProfile("Lea Roy")];
  assert.deepEqual(["LÉA ROY", "Lea Roy", "", "Léo"].map(findProfile), [
    withAccent,
    without,
    undefined,
    undefined,
  ]);
});

test("77612ad's one player keeps a name and every record", async () => {
  const keys = storeAs("77612ad");
  await prepareStorage();
  const { id } = called("Zoé");
  assert.deepEqual(names(), ["Zoé"]);
  assert.deepEqual(recordOf(id, "best"), { solved: 1, rung: 1, run: 1, best: 1 });
  assert.equal(recordOf(id, "image").solved, 1);
  assert.equal((await dailyProgress.of(id).all())[0]?.solved, true);
  assert.equal(texts.get("miroir.games"), keys["miroir.games"]);
});

test("b398fe2's children and nicknames become profiles, each with their own things", async () => {
  storeAs("b398fe2");
  await prepareStorage();
  const [lea, tom] = [called("Léa").id, called("Tom").id];
  assert.deepEqual([names(), currentProfile().id], [["Tom", "Léa", "Mamie", ""], tom]);
  assert.deepEqual(await Promise.all(["Léa", "Mamie", "Tom"].map(totalsOf)), [[4], [-2], []]);
  assert.equal((await totalsOf("")).length, 1);
  assert.deepEqual(
    [lea, tom].map((id) => courseProgress.of(id).get().stars),
    [{ 1: 3 }, {}],
  );
  assert.deepEqual([recordOf(lea, "best").best, recordOf(tom, "image").solved], [1, 1]);
  assert.equal((await dailyProgress.of(tom).all()).length, 1);
  for (const [id, line] of [
    [lea, 5],
    [tom, 1],
  ] as const) {
    assert.deepEqual((await setWork.of(id).all())[0]?.answers, [{ answer: [{ line }] }]);
    assert.deepEqual(ladder.of(id).get().beaten, ["bruno"]);
  }
  assert.equal(attempts(lea)[0]?.moves.length, 1);
  assert.doesNotMatch(`${[...texts.keys()]}`, /practice|children|results|rivals|sets|damaged/);
  assert.doesNotMatch(texts.get("miroir.preferences") ?? "", /names/);
});

for (const release of ["77612ad", "b398fe2"]) {
  test(`whoever saw the example in ${release} is no newcomer, but the next person is`, async () => {
    storeAs(release);
    await prepareStorage();
    assert.ok(profiles().every(({ introduced }) => introduced));
    assert.ok(!addProfile("Noor").introduced);
  });
}

test("with storage full the old keys stay, and the next start makes nobody twice", async () => {
  const keys = storeAs("b398fe2");
  room.isFull = true;
  await prepareStorage();
  assert.deepEqual([Object.fromEntries(texts), await totalsOf("Mamie")], [keys, [-2]]);
  room.isFull = false;
  await retryRefused();
  await prepareStorage();
  assert.deepEqual([names().length, recordOf(called("Léa").id, "best").solved], [4, 1]);
  assert.ok(!texts.has("miroir.results"));
});

test("damaged old values are set aside, and the rest is upgraded", async () => {
  const keys = storeAs("b398fe2");
  const { list } = JSON.parse(keys["miroir.results"] ?? "");
  texts.set("miroir.results", JSON.stringify({ list: [null, { id: "odd one" }, ...list] }));
  texts.set("miroir.challenges", '{"list":null}');
  texts.set("miroir.rivals", "{cut");
  await prepareStorage();
  assert.deepEqual(await totalsOf("Mamie"), [-2]);
  for (const kept of ["odd one", '{"list":null}', "{cut"])
    assert.ok(`${[...texts.values()]}`.includes(kept), kept);
});

test("joining gives everything to one profile, and removing leaves nothing", async () => {
  storeAs("b398fe2");
  await prepareStorage();
  await joinProfiles(called("Tom"), called(""));
  await joinProfiles(called("Léa"), called("Tom"));
  const { id } = currentProfile();
  assert.deepEqual([names(), (await totalsOf("Tom")).length], [["Mamie", "Tom"], 2]);
  assert.deepEqual(
    [courseProgress.of(id).get().stars, recordOf(id, "image").solved],
    [{ 1: 3 }, 1],
  );
  await removeProfile(id);
  assert.equal(currentProfile().name, "Mamie");
  assert.doesNotMatch(
    `${[...texts.keys()]} ${await database.getAllKeys("records")}`,
    new RegExp(id),
  );
});

test("a challenge that was set before there were profiles can be opened from its result", async () => {
  const { pack } = await import("../src/play/challenge/link.ts");
  const link = pack({ deck: "easy", cards: ["R.G.Y/.B..R/G..Y./.YB../B...G"], runs: [] });
  const moves = [{ line: 9, facing: "SE", reaction_ms: 378, by_lot: false }];
  texts.set(
    "miroir.challenges",
    JSON.stringify({ list: [{ link, rounds: 1, moves, lookedMs: 0 }] }),
  );
  await prepareStorage();
  const results = await gameResults.of(currentProfile().id).all();
  assert.deepEqual(
    results.map(({ challenge }) => challenge),
    [link],
  );
});

test("a page of results has everyone's latest, and no others", async () => {
  const result = { seats: 2, cards: [], best: [], place: 1, total: 0, points: [], mistakes: [] };
  const at = (playedAt: number) => ({ ...result, mastered: [], id: `${-playedAt}`, playedAt });
  await gameResults.of("a").put(at(3), at(20), at(100));
  await gameResults.of("b").put(at(50), at(4));
  const page = await gameResults.latest(3, ({ playedAt }) => playedAt !== 20);
  assert.deepEqual(
    page.map(({ owner, record }) => `${owner}${record.playedAt}`),
    ["a100", "b50", "b4"],
  );
});

test("b398fe2's places go to profiles, follow a join, and leave with a removal", async () => {
  storeAs("b398fe2");
  storeAs("b398fe2-class");
  await prepareStorage();
  const placed = (name: string) => placesOf(called(name).id).map((place) => place.name);
  assert.deepEqual(["Léa", "Sam", "Tom"].map(placed), [["léa"], ["Sam"], []]);
  const { code } = placesOf(called("Sam").id)[0] ?? assert.fail();
  await joinProfiles(called("Sam"), called("Tom"));
  assert.deepEqual([knownPlace(code, "tom")?.name, knownPlace(code, "Sam")], ["Sam", undefined]);
  await removeProfile(called("Tom").id);
  assert.doesNotMatch(texts.get("miroir.pupils") ?? "", /Sam/);
  assert.deepEqual(placed("Léa"), ["léa"]);
});

test("a place with no name never goes to one of several named people", () => {
  const people = [addProfile("Léa").id, addProfile("Tom").id];
  const profile = profileToJoin("ABCD2345", "");
  savePupil("ABCD2345", "otter", { name: "Otter", profile });
  assert.ok(!people.includes(profile));
  assert.equal(profileToJoin("WXYZ6789", ""), profile);
  forgetPupil("otter");
});

test("b398fe2's decks become records, and their key stays until they are", async () => {
  const { list } = JSON.parse(storeAs("b398fe2-class")["miroir.decks"] ?? "");
  room.isFull = true;
  await prepareStorage();
  assert.ok(texts.has("miroir.decks"));
  room.isFull = false;
  await retryRefused();
  await prepareStorage();
  await readDecks();
  assert.deepEqual(
    ownDecks().map(({ addedAt, ...deck }) => deck),
    list,
  );
  assert.ok(!texts.has("miroir.decks"));
});

test("an edit of cards that another tab has changed is not stored", async () => {
  storeAs("b398fe2-class");
  await prepareStorage();
  await readDecks();
  const deck = ownDecks()[0] ?? assert.fail();
  const elsewhere = { ...deck, cards: [...deck.cards, ...deck.cards] };
  await database.put("records", elsewhere, ["decks", "", deck.id]);
  await storeDeck(deck.id, { ...deck, cards: ["R..../...../...../...../....B"] });
  assert.deepEqual(await storedDecks.get(deck.id), elsewhere);
});

test("a game in progress is its player's, so nobody takes over that profile unasked", async () => {
  await prepareStorage();
  const { id } = currentProfile();
  assert.equal(await hasAnything(id), false);
  const sitters = { token: { profile: id } };
  saveGame("LABCD234", { tokens: ["token"], sitters, names: ["Me"], phase: "playing" });
  assert.equal(await hasAnything(id), true);
});

function playAs({ id, name }: { id: string; name: string }, code: string) {
  const sitters = { token: { profile: id, seat: 2 } };
  const players = { names: ["Bruno", name], seats: [0, 2] };
  saveGame(code, { tokens: ["token"], sitters, ...players, phase: "playing" });
  return savedGame(code) ?? assert.fail(code);
}

test("a game is its player's, and follows them into a joined profile", async () => {
  const [lea, tom] = [addProfile("Léa"), addProfile("Tom")];
  await prepareStorage();
  const game = playAs(tom, "LTOM");
  for (const each of [game, { ...game, sitters: undefined }]) {
    assert.deepEqual([isGameOf(each, lea), isGameOf(each, tom)], [false, true]);
  }
  await joinProfiles(tom, lea);
  assert.deepEqual([isGameOf(game, lea), namesIn(game)], [true, ["Bruno", "Léa"]]);
});

test("a sibling's many games leave one's own at hand", async () => {
  const [lea, tom] = [addProfile("Léa"), addProfile("Tom")];
  playAs(lea, "LLEA");
  for (let n = 0; n < 25; n++) playAs(tom, `LTOM${n}`);
  await putAwayEarlier();
  assert.match(texts.get("miroir.games") ?? "", /LLEA/);
});

test("a damaged list of profiles orphans nothing", async () => {
  const [lea, tom, zoe] = [addProfile("Léa"), addProfile("Tom"), addProfile("Zoé")];
  courseProgress.of(lea.id).update({ stars: { 1: 3 } });
  await database.put("records", {}, ["results", tom.id, "only a record"]);
  ladder.of(zoe.id).set({ beaten: ["otto"] });
  playAs(zoe, "LZOE");
  assert.equal(await hasSetAside(), false);
  const whole = texts.get("miroir.profiles") ?? "";

  texts.set("miroir.profiles", '{"list":null}');
  await prepareStorage();
  assert.deepEqual(names(), ["", "Zoé", ""]);
  assert.equal(currentProfile().id, lea.id);
  assert.match(await (await saveEverything()).file.text(), /"stars"/);
  assert.equal(await hasSetAside(), true);

  texts.set("miroir.profiles", whole.slice(0, -5));
  await prepareStorage();
  assert.deepEqual(names(), ["Léa", "Zoé", "Tom"]);

  await removeProfile(lea.id);
  await saveEverything();
  assert.deepEqual(names(), ["Zoé", "Tom"]);
});

test("a challenge is listed with its opponent, and its owner's name of today", () => {
  const run = (name: string, reaction_ms: number) => ({
    name,
    pawn: null,
    moves: [{ line: 9, facing: "SE", reaction_ms, by_lot: false } as const],
  });
  const cards = [".YR.Y/.G.../...R./..BGB/RY.G."];
  const challenge = { deck: "easy" as const, cards, runs: [run("Sam", 4200), run("", 900)] };
  const lea = addProfile("Léa");
  assert.deepEqual(namesInChallenge(resultOfRun(challenge, 1), lea), ["Sam", "Léa"]);
  assert.equal(namesInChallenge(resultOfRun(challenge, 0), lea)?.[0], "Léa");
});

test("a namesake gets a name that fits, and is found again by the name that was typed", () => {
  assert.deepEqual(namesakesOf("lea", ["Léa", "Léa 2", "Léana", "Tom 2"]), ["Léa", "Léa 2"]);
  let long = "A";
  while (isGoodName(`${long}a`)) long += "a";
  const second = freeName(long, [long]);
  assert.ok(isGoodName(second));
  assert.deepEqual(namesakesOf(long, [long, second]), [long, second]);
});
