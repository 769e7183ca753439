import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { ApiError, type Backend, setBackend } from "../src/backend/backend.ts";
import { clearStorage, database, room, texts } from "./storage.ts";

const { prepareStorage } = await import("../src/app/backup/atStart.ts");
const { DECLARATIONS } = await import("../src/app/backup/declarations.ts");
const everything = await import("../src/app/backup/everything.ts");
const { fromFile } = await import("../src/app/backup/file.ts");
const { checksumOf } = await import("../src/app/backup/games.ts");
const { allTables, changeTable } = await import("../src/backend/local/tables.ts");
const { ledClasses } = await import("../src/backend/savedClasses.ts");
const { savedGames, saveGame } = await import("../src/backend/savedGames.ts");
const { ownDecks } = await import("../src/decks/ownDecks.ts");
const { courseProgress, dailyProgress, recordOf } = await import("../src/learn/progress.ts");
const { prefer, preferences } = await import("../src/platform/preferences.ts");
const { isAllStored } = await import("../src/platform/storage/index.ts");
const { gameResults } = await import("../src/play/results/saved.ts");
const { isGameOf } = await import("../src/play/players/people.ts");
const { addProfile, currentProfile, profiles, renameProfile } = await import(
  "../src/profile/profiles.ts"
);

// Files like these are on people's disks: they must load for ever.
const saved = (name: string) =>
  readFileSync(new URL(`../../tests/data/backups/${name}.json`, import.meta.url), "utf8");
const [TEXT, FAMILY] = [saved("version-1"), saved("b398fe2")];
const FILE = JSON.parse(TEXT);
const [LOCAL, SERVED] = FILE.games;

const version1 = (changes: object) =>
  JSON.stringify({ ...FILE, games: [], decks: [], values: {}, ...changes });
const playedAs = (events: string[]) =>
  version1({ games: [{ ...LOCAL, events, checksum: checksumOf(events) }] });
const keptEvents = async () => (await allTables()).map(({ events }) => events);
const read = (content: BlobPart) => fromFile(new Blob([content]));
const save = async (withClasses = false) =>
  (await everything.saveEverything({ withClasses })).file.text();
const names = () => profiles().map(({ name }) => name);

/** Gives what was added, by the last part of each word. Anyone in doubt is the current profile. */
async function load(content: BlobPart) {
  const backup = await read(content);
  const questions = await everything.questionsAbout(backup);
  const whose = Object.fromEntries(questions.map(({ person }) => [person.id, currentProfile().id]));
  const added = [...(await everything.load(backup, whose))];
  return Object.fromEntries(added.map(([word, n]) => [word.replace("backup.", ""), n]));
}

/** Stands in for Python, which tests of its own cover. */
const recordOfEvents = async (events: string[]) => ({
  ...SERVED.record,
  rounds: events.map((event) => JSON.parse(event)).filter(({ type }) => type === "scored"),
});

beforeEach(async () => {
  await clearStorage();
  await prepareStorage();
  setBackend({ recordOf: recordOfEvents } as Partial<Backend> as Backend);
});

test("a released file loads whole and only once, and so does what is then saved", async () => {
  const added = { people: 1, games: 2, decks: 1, daily: 1, endless: 1, preferences: 2 };
  assert.deepEqual(await load(TEXT), added);
  assert.deepEqual([await load(TEXT), names()], [{}, ["Zoé"]]);
  assert.deepEqual(recordOf(currentProfile().id, "best"), { rung: 6, run: 2, solved: 11, best: 7 });
  const again = await save();
  await clearStorage();
  assert.deepEqual(await load(again), added);
  assert.equal(await save(), again);
});

test("a family's file brings everyone, and lists each game once from the start", async () => {
  const { people, games, results, sets } = await load(FAMILY);
  assert.deepEqual([people, games, results, sets], [3, 2, 3, 2]);
  assert.deepEqual(names(), ["Léa", "Tom", "Mamie", ""]);
  assert.deepEqual(
    savedGames().map(({ result }) => result),
    ["10b63289", "9ed85712"],
  );
});

test("Load asks about someone with no name or a name from here, and about nobody else", async () => {
  const { id } = currentProfile();
  renameProfile(id, "tom");
  const backup = await read(FAMILY);
  const questions = await everything.questionsAbout(backup);
  assert.deepEqual(
    questions.map(({ person }) => person.name),
    ["Tom", ""],
  );
  await everything.load(
    backup,
    Object.fromEntries(questions.map(({ person }) => [person.id, person.id])),
  );
  assert.deepEqual(names(), ["tom", "Léa", "Tom 2", "Mamie", ""]);
  assert.deepEqual(await gameResults.of(id).all(), []);
  assert.deepEqual(await everything.questionsAbout(backup), []);
});

test("an answer about whose things they are is remembered", async () => {
  renameProfile(currentProfile().id, "Tom");
  await load(FAMILY);
  assert.deepEqual(names(), ["Tom", "Léa", "Mamie"]);
  assert.deepEqual(await everything.questionsAbout(await read(FAMILY)), []);
});

test("a file that an editor has saved again loads", async () => {
  const text = `\ufeff${JSON.stringify(FILE, null, 2).replaceAll("\n", "\r\n")}`;
  assert.equal((await load(text)).games, 2);
  assert.deepEqual(await load(Buffer.from(text, "utf16le")), {});
});

test("a bad file is refused for its cause, and changes nothing", async () => {
  const wrong = (from: string, to: string, path: string) =>
    [TEXT.replace(from, to), "wrongValue", path] as const;
  for (const [content, fault, path = ""] of [
    ["", "empty"],
    ["%PDF-1.4", "other"],
    ["null", "other"],
    [TEXT.slice(0, 9), "cut"],
    [TEXT.slice(0, -9), "cut"],
    [Buffer.from(TEXT, "latin1"), "notText"],
    [TEXT.replace('"version":1', '"version":3'), "newer"],
    wrong('\\"first\\":0', '\\"first\\":9', "games.0"),
    wrong(SERVED.code, "ABCD2345", "games.1.code"),
    wrong(FILE.decks[0].cards[1], "RGB", "values.decks.0.cards.1"),
    wrong('"best":7', '"best":"7"', "profiles.0.values.endless.0.kinds.best.best"),
    wrong("2026-12-24", "2026-02-30", "profiles.0.values.days.0.date"),
  ] as const) {
    await assert.rejects(load(content), { fault, path });
  }
  assert.deepEqual([texts.size, await allTables()], [0, []]);
});

test("a level, a pawn or a rival of a later release is no damage, and no rival beaten is no news", async () => {
  const preferences = { deck: "genius", pawns: [{ colour: "gold", shape: "dragon" }] };
  assert.deepEqual(await load(version1({ values: { preferences, rivals: { beaten: [] } } })), {
    preferences: 1,
  });
  assert.deepEqual(await load(version1({ values: { preferences, rivals: { beaten: ["zed"] } } })), {
    rivals: 1,
  });
  assert.match(await save(), /genius.*dragon.*zed/);
});

test("no number of newer results pushes an older one out", async () => {
  const [result] = JSON.parse(FAMILY).values.results.list;
  const played = (from: number, length: number) => {
    const list = Array.from({ length }, (_, n) => ({
      ...result,
      id: `${from + n}`,
      playedAt: from + n,
      players: result.players.slice(0, 1),
    }));
    return version1({ values: { preferences: { names: ["Léa"] }, results: { list } } });
  };
  await load(played(0, 300));
  assert.deepEqual(await load(played(250, 450)), { results: 400 });
  assert.equal((await gameResults.of(currentProfile().id).all()).length, 700);
});

test("what was loaded into full storage is stored by a second Load", async () => {
  room.isFull = true;
  await load(FAMILY);
  assert.deepEqual([isAllStored(), await database.count("records")], [false, 0]);
  room.isFull = false;
  await load(FAMILY);
  assert.ok(isAllStored() && texts.has("miroir.profiles") && (await database.count("records")));
});

test("the copy of a game that is further on stays, and a fork is kept beside it, once", async () => {
  const [oneRound, midRound] = [LOCAL.events.slice(0, 11), LOCAL.events.slice(0, 14)];
  await load(playedAs([...oneRound, '{"type":"paused"}']));
  assert.deepEqual(await load(playedAs(LOCAL.events)), { further: 1 });
  assert.deepEqual(await load(playedAs(midRound)), {});
  const other = LOCAL.events.map((event: string) => event.replace(":608", ":700"));
  assert.deepEqual(await load(playedAs(other)), { games: 1 });
  assert.deepEqual([await load(playedAs(other)), await load(await save())], [{}, {}]);
  assert.deepEqual((await keptEvents()).sort(), [LOCAL.events, other].sort());
});

test("a server's game goes without its secrets, and comes back only once it is gone", async () => {
  let gone = false;
  const refuse = () => Promise.reject(new ApiError("no_such_table"));
  setBackend({
    record: async (code) => (code === "ABCD2345" ? SERVED.record : refuse()),
    seat: async () => (gone ? refuse() : { seat: 0, opener: true, phase: "over", round: 1 }),
  } as Partial<Backend> as Backend);
  for (const code of ["ABCD2345", "EFGH6789"])
    saveGame(code, { tokens: ["secret"], names: ["Al"] });
  const { file, unfetched } = await everything.saveEverything();
  assert.equal(unfetched, 1);
  assert.doesNotMatch(await file.text(), /secret|ABCD2345|EFGH6789/);
  assert.deepEqual(await load(file), {});
  gone = true;
  assert.deepEqual([await load(file), await load(await save())], [{ games: 1 }, {}]);
});

test("a server's game goes on with its home-made deck, or Load says that it cannot", async () => {
  const { record } = SERVED;
  const settings = { ...record.settings, deck: "custom", rounds: 2 };
  const game = { ...SERVED, phase: "playing", record: { ...record, settings, winners: [] } };
  assert.deepEqual(await load(version1({ games: [game] })), { games: 1, deckless: 1 });
  await clearStorage();
  const deck = { ...FILE.decks[0], cards: [record.rounds[0].card, ...FILE.decks[0].cards] };
  assert.deepEqual(await load(version1({ games: [game], decks: [deck] })), { games: 1, decks: 1 });
  assert.deepEqual((await allTables())[0]?.deck, deck.cards);
});

test("the classes that are led here are saved only on request", async () => {
  const list = [{ code: "ABCD2345", token: "secret", usedAt: 1 }];
  ledClasses.set({ list });
  assert.doesNotMatch(await save(), /secret/);
  const file = await save(true);
  await clearStorage();
  assert.deepEqual([await load(file), ledClasses.get()], [{ classes: 1 }, { list }]);
});

test("a deck that was edited comes beside the one that is here", async () => {
  const [deck] = FILE.decks;
  const edited = version1({ decks: [{ ...deck, cards: deck.cards.slice(1) }] });
  await load(version1({ decks: [deck] }));
  assert.deepEqual([await load(edited), await load(edited)], [{ decks: 1 }, {}]);
  const [first, second] = ownDecks().sort((a, b) => a.name.localeCompare(b.name));
  assert.deepEqual([first, second?.name], [{ ...deck, addedAt: -1 }, "Pièges (2)"]);
  assert.notEqual(second?.id, deck.id);
});

test("the best of all progress stays, and so do choices made here", async () => {
  const [view, other] = ["W", "E"].map((facing) => ({ line: 5, facing }));
  const late = { tries: [view], solved: true, late: true };
  const inTime = { tries: [other, view], solved: true };
  const one = {
    "practice.course": { stars: { 1: 3, 2: 1 }, last: 2 },
    "practice.endless": { level: 4, solved: { axes: 5, image: 1 } },
    "practice.daily": { days: { "2026-03-01": late } },
  };
  const another = {
    "practice.course": { stars: { 1: 2, 2: 2, 120: 1 }, last: 120 },
    "practice.endless": { level: 1, solved: { image: 2 } },
    "practice.daily": { days: { "2026-03-01": inTime } },
    preferences: { rounds: 7, muted: true },
  };
  prefer({ rounds: 5 });
  for (const values of [one, another, one]) await load(version1({ values }));
  const { id } = currentProfile();
  assert.deepEqual(courseProgress.of(id).get().stars, { 1: 3, 2: 2, 120: 1 });
  assert.deepEqual([recordOf(id, "axes").solved, recordOf(id, "image").solved], [5, 2]);
  assert.deepEqual(await dailyProgress.of(id).all(), [{ ...inTime, date: "2026-03-01" }]);
  assert.deepEqual([preferences().rounds, preferences().muted], [5, true]);
});

for (const code of [LOCAL.code, "ABCD2345"]) {
  test(`a game begun with no name stays its player's, here and in a file: ${code}`, async () => {
    const players = [
      { seat: 0, name: "Moi", total: 0 },
      { seat: 1, name: "Bruno", total: 0, bot: "easy" },
    ];
    const record = async () => ({
      ...SERVED.record,
      settings: { rounds: 9, deck: "easy" },
      players,
    });
    setBackend({ record } as Partial<Backend> as Backend);
    const { id } = currentProfile();
    const sitters = { token: { profile: id, seat: 0 } };
    saveGame(code, { tokens: ["token"], sitters, names: ["Moi", "Bruno"], phase: "playing" });
    await changeTable(LOCAL.code, () => ({ code: LOCAL.code, events: LOCAL.events, epoch: 0 }));
    addProfile("Tom");
    const owners = () =>
      savedGames().map((game) => profiles().flatMap((one) => (isGameOf(game, one) ? one.id : [])));
    assert.deepEqual(owners(), [[id]]);

    const file = await save();
    await clearStorage();
    await load(file);
    assert.deepEqual([names(), owners()], [["", "Tom"], [[id]]]);
  });
}

test("every declaration that is a profile's, or that merges, is listed", () => {
  const source = new URL("../src/", import.meta.url);
  const declared = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(new URL(file, source), "utf8").matchAll(
        /^\S.* stored(?:Value|Records)\(\{\n\s+key: "(\w+)"([\s\S]*?)^\}\)/gm,
      ),
    ]);
  const walked = declared.filter(([, , rest = ""]) => /owner: "profile"|\bmerge\b/.test(rest));
  assert.deepEqual(walked.map(([, key]) => key).sort(), DECLARATIONS.map(({ key }) => key).sort());
  assert.equal(new Set(declared.map(([, key]) => key)).size, declared.length);
});
