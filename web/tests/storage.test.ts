import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import * as v from "valibot";
import { clearStorage, database, room, texts } from "./storage.ts";

const { isAllStored, storedRecords, storedValue } = await import(
  "../src/platform/storage/index.ts"
);
const { retryRefused } = await import("../src/platform/storage/room.ts");
const games = await import("../src/backend/savedGames.ts");

const shelf = storedValue({
  key: "shelf",
  owner: "device",
  schema: v.object({ list: v.array(v.object({ n: v.number() })), open: v.boolean() }),
  initial: { list: [], open: false },
});
const tallies = storedRecords({
  key: "tallies",
  owner: "profile",
  schema: v.object({ id: v.string(), n: v.number() }),
  id: ({ id }) => id,
});
const addOne = (owner: string) =>
  tallies.of(owner).update("a", (tally) => ({ id: "a", n: (tally?.n ?? 0) + 1 }));

beforeEach(clearStorage);

test("a damaged value gives up only its damaged parts, and its text is kept", () => {
  for (const [text, list, open] of [
    ['{"list":null,"open":true}', [], true],
    ['{"list":[{"n":1},null,{"n":"2"},{"n":3}]}', [{ n: 1 }, { n: 3 }], false],
    ["null", [], false],
    ["[7]", [], false],
    ["{not JSON", [], false],
  ] as const) {
    texts.set("miroir.shelf", text);
    assert.deepEqual(shelf.get().list, list);
    assert.equal(shelf.get().open, open);
    shelf.update({ open: !open });
    assert.notEqual(texts.get("miroir.shelf"), text);
    assert.ok([...texts.values()].includes(text));
  }
});

test("a damaged record is passed over, and kept when another takes its place", async () => {
  await database.put("records", "rubbish", ["tallies", "zoe", "a"]);
  await tallies.of("zoe").put({ id: "b", n: 5 });
  assert.deepEqual(await tallies.of("zoe").all(), [{ id: "b", n: 5 }]);
  await addOne("zoe");
  assert.deepEqual(await tallies.of("zoe").get("a"), { id: "a", n: 1 });
  assert.ok((await database.getAll("records")).includes("rubbish"));
});

test("changes made at once are each made once, and to their own owner's records", async () => {
  await Promise.all(["1", "1", "12", "1"].map(addOne));
  assert.deepEqual(await tallies.of("1").all(), [{ id: "a", n: 3 }]);
  await tallies.erase("1");
  assert.deepEqual(await database.getAll("records"), [{ id: "a", n: 1 }]);
});

test("a refused write is read back, warned of, and stored when there is room", async () => {
  await addOne("zoe");
  room.isFull = true;
  shelf.update({ open: true });
  await addOne("zoe");
  await addOne("zoe");
  await retryRefused();
  assert.deepEqual([shelf.get().open, await tallies.of("zoe").all()], [true, [{ id: "a", n: 3 }]]);
  assert.deepEqual([isAllStored(), texts.size], [false, 0]);
  room.isFull = false;
  await retryRefused();
  assert.deepEqual(await database.getAll("records"), [{ id: "a", n: 3 }]);
  assert.deepEqual([isAllStored(), texts.size], [true, 1]);
});

test("a record can be removed while storage is full", async () => {
  await addOne("zoe");
  room.isFull = true;
  await addOne("zoe");
  await tallies.of("zoe").remove("a");
  assert.deepEqual([await database.getAll("records"), isAllStored()], [[], true]);
});

test("only the latest games are at hand, and an earlier one keeps its tokens", async () => {
  const game = (n: number) =>
    ({
      code: `T${n}`,
      tokens: [`token ${n}`],
      names: ["Al"],
      round: 1,
      rounds: 1,
      phase: n === 3 ? "playing" : "over",
      playedAt: n,
    }) satisfies ReturnType<typeof games.savedGame>;
  const list = Array.from({ length: 300 }, (_, n) => game(299 - n));
  texts.set("miroir.games", JSON.stringify({ list }));
  room.isFull = true;
  await games.putAwayEarlier();
  assert.equal(games.savedGames().length, 300);
  room.isFull = false;
  await games.putAwayEarlier();
  assert.deepEqual(games.savedGames(), [...list.slice(0, 20), game(3)]);
  assert.deepEqual(await games.earlierGames.get("T7"), game(7));
  games.saveGame("T7", { round: 2 });
  assert.deepEqual(games.savedGames()[0]?.tokens, ["token 7"]);
  assert.equal((await games.allGames()).length, 300);
});
