// Node has no IndexedDB, so tables are kept as in a browser that refuses to store.

import assert from "node:assert/strict";
import { once } from "node:events";
import { type TestContext, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { ApiError } from "../src/backend/backend.ts";
import type { Order } from "../src/backend/local/worker.ts";
import type { Turn } from "../src/protocol.gen.ts";

const page = Object.assign(new EventTarget(), {
  hidden: false,
  querySelector: () => ({ src: "http://miroir.test/assets/main.js" }),
});
/** No tab hears another, so storage alone must keep a game from forking. */
class BroadcastChannel extends EventTarget {
  postMessage() {}
  close() {}
}
Object.assign(globalThis, { addEventListener() {}, document: page, BroadcastChannel });
const { keepNewTable, LocalConnection } = await import("../src/backend/local/connection.ts");
const { download } = await import("../src/backend/local/download.ts");
const { local } = await import("../src/backend/local/local.ts");
const { changeTable, readTable, restoreList } = await import("../src/backend/local/tables.ts");
const { Thread } = await import("../src/backend/local/thread.ts");
const { forgetGame, savedGame, saveGame } = await import("../src/backend/savedGames.ts");

const CODE = "L2345678";
const eventsKept = async () => (await readTable(CODE))?.events;

/** A tab with the table open. Its Python makes one event of each command. */
function openTab(t: TestContext) {
  const tab = {
    asked: [] as string[],
    heard: [] as string[],
    deadline: null as number | null,
    /** Python answers only after this. */
    busy: Promise.resolve() as Promise<unknown>,
  };
  async function ask<T>(name: string, [, commands]: unknown[]): Promise<T> {
    tab.asked.push(name);
    await tab.busy;
    if (name !== "turn") return undefined as T;
    const events = (commands as string[][]).map(([text = ""]) => JSON.parse(text).type);
    const messages = events.map((token) => ({ type: "joined", seat: 0, token }) as const);
    return { rematch: null, events, messages, deadline: tab.deadline } satisfies Turn as T;
  }
  const connection = new LocalConnection(
    CODE,
    {
      opened: () => tab.heard.push("opened"),
      received: ({ type }) => tab.heard.push(type),
      lost: (cause) => tab.heard.push(cause),
    },
    ask,
  );
  t.after(() => connection.close());
  const move = () => connection.send({ type: "start" }) && setImmediate();
  return Object.assign(tab, { connection, move });
}

async function newGame(t: TestContext) {
  page.hidden = false;
  await keepNewTable({ code: CODE, events: [] });
  const tab = openTab(t);
  await setImmediate();
  return tab;
}

function hide(hidden: boolean) {
  page.hidden = hidden;
  page.dispatchEvent(new Event("visibilitychange"));
  return setImmediate();
}

test("a move in a tab that has lost the table is neither stored nor shown", async (t) => {
  const first = await newGame(t);
  await first.move();
  const second = openTab(t);
  await setImmediate();
  await first.move();
  assert.deepEqual(first.heard, ["opened", "joined", "other_tab"]);
  assert.deepEqual(await eventsKept(), ["start"]);
  await second.move();
  assert.deepEqual(await eventsKept(), ["start", "start"]);
});

test("no deadline passes while the tab is hidden", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const tab = await newGame(t);
  tab.deadline = performance.now() + 30_000;
  await tab.move();
  await hide(true);
  tab.asked.length = 0;
  t.mock.timers.tick(60_000);
  await setImmediate();
  assert.deepEqual(tab.asked, []);
  await hide(false);
  assert.deepEqual(tab.asked, ["ready", "load", "turn"]);
});

test("a tab that is hidden in the middle of a turn can still pause its game", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const tab = await newGame(t);
  tab.deadline = performance.now() + 30_000;
  const python = new EventTarget();
  tab.busy = once(python, "answer");
  await tab.move();
  await hide(true);
  tab.connection.send({ type: "pause", seat: 0 });
  python.dispatchEvent(new Event("answer"));
  await setImmediate();
  assert.deepEqual(await eventsKept(), ["start", "pause"]);
  tab.asked.length = 0;
  t.mock.timers.tick(60_000);
  await setImmediate();
  assert.deepEqual(tab.asked, []);
});

test("a tab that is shown again leaves the table to one that took it meanwhile", async (t) => {
  const first = await newGame(t);
  first.deadline = performance.now() + 30_000;
  await first.move();
  await hide(true);
  const second = openTab(t);
  await setImmediate();
  await hide(false);
  assert.deepEqual(first.heard, ["opened", "joined", "offline", "other_tab"]);
  await second.move();
  assert.deepEqual(second.heard, ["opened", "joined"]);
});

test("after a sleep the table is loaded afresh before any turn", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const tab = await newGame(t);
  const due = performance.now() + 30_000;
  tab.deadline = due;
  await tab.move();
  Object.assign(tab, { asked: [], deadline: null });
  t.mock.method(performance, "now", () => due + 600_000);
  t.mock.timers.tick(30_001);
  await setImmediate();
  assert.deepEqual(tab.asked, ["ready", "load", "turn"]);
});

test("a turn in flight when the table is left is stored, and told to nobody", async (t) => {
  const tab = await newGame(t);
  let answer = () => {};
  tab.busy = new Promise<void>((resolve) => {
    answer = resolve;
  });
  await tab.move();
  tab.connection.close();
  answer();
  await setImmediate();
  assert.deepEqual(await eventsKept(), ["start"]);
  assert.deepEqual(tab.heard, ["opened"]);
});

test("a table that was left while Python started is not loaded over the next", async (t) => {
  await keepNewTable({ code: CODE, events: [] });
  const tab = openTab(t);
  tab.busy = setImmediate().then(() => tab.connection.close());
  await tab.busy;
  await setImmediate();
  assert.deepEqual(tab.asked, ["ready"]);
});

test("any failure halts the table, and trying again goes on from what was stored", async (t) => {
  t.mock.method(console, "error", () => {});
  const tab = await newGame(t);
  await tab.move();
  tab.busy = Promise.reject(new TypeError());
  await tab.move();
  tab.busy = Promise.resolve();
  tab.connection.reopen();
  await setImmediate();
  assert.deepEqual(tab.heard, ["opened", "joined", "python_failed", "opened"]);
  assert.deepEqual(await eventsKept(), ["start"]);
});

test("a lost entry comes back even if another game was played since, and so do lost seats", async (t) => {
  saveGame(CODE, { tokens: ["a", "b"], names: ["Ann", "Bo"] });
  const listed = savedGame(CODE);
  await changeTable(CODE, () => ({ code: CODE, events: [], epoch: 0, listed }));
  forgetGame(CODE);
  saveGame("ABCD2345", { tokens: ["c"], names: ["Cy"] });
  await restoreList();
  assert.deepEqual(savedGame(CODE), listed);
  saveGame(CODE, { tokens: ["a"] });
  openTab(t);
  await setImmediate();
  assert.deepEqual(savedGame(CODE)?.tokens, ["a", "b"]);
});

test("a server's table is out of reach, not gone", async () => {
  await assert.rejects(local.seat("ABCD2345", "c"), { code: "needs_server" });
  await assert.rejects(local.deleteTable("ABCD2345", "c"), { code: "needs_server" });
});

function newThread(t: TestContext) {
  t.mock.timers.enable({ apis: ["setInterval"] });
  t.mock.method(console, "error", () => {});
  const worker = { postMessage() {}, terminate: t.mock.fn() };
  const thread = new Thread(worker as unknown as Worker);
  const ask = (name: string) => thread.order([], { name, args: "[]" } satisfies Order["request"]);
  return { worker: worker as unknown as Worker & typeof worker, thread, ask };
}

test("a silent worker is ended, but a turn may wait behind a slow PDF", async (t) => {
  const { worker, thread, ask } = newThread(t);
  const [pdf, turn] = [ask("pdf"), ask("turn")];
  t.mock.timers.tick(60_000);
  worker.onmessage?.(new MessageEvent("message", { data: { answer: "%PDF" } }));
  assert.equal(await pdf, "%PDF");
  assert.ok(thread.alive);
  t.mock.timers.tick(15_000);
  await assert.rejects(turn, new ApiError("python_failed"));
  assert.equal(worker.terminate.mock.callCount(), 1);
  await assert.rejects(ask("turn"), { code: "python_failed" });
});

test("a worker whose script did not come is a failed download", async (t) => {
  const { worker, ask } = newThread(t);
  const ready = ask("ready");
  worker.onerror?.(new Event("error") as ErrorEvent);
  await assert.rejects(ready, { code: "download_failed" });
});

test("a second try fetches only the part that was cut short, and not from the cache", async (t) => {
  const bodies = ["cu", "slow", "cut!"];
  const caches: unknown[] = [];
  t.mock.method(globalThis, "fetch", async (url: string, { cache }: RequestInit) => {
    if (!url.endsWith(".bin")) return new Response("the same page");
    caches.push(cache);
    const body = bodies.shift();
    if (body === "slow") await setImmediate().then(() => setImmediate());
    return new Response(body);
  });
  const parts = ["a.bin", "b.bin"].map((url) => ({ url, size: 4 }));
  await assert.rejects(download(parts), { code: "download_failed" });
  const texts = (await download(parts)).map((bytes) => new TextDecoder().decode(bytes));
  assert.deepEqual(texts, ["cut!", "slow"]);
  assert.deepEqual(caches, ["default", "default", "reload"]);
});

test("two downloads at once may share a part", async (t) => {
  t.mock.method(globalThis, "fetch", async (url: string) => {
    if (url.endsWith("slow")) await setImmediate().then(() => download(parts.slice(0, 1)));
    return new Response("four");
  });
  const parts = ["shared", "slow"].map((url) => ({ url, size: 4 }));
  assert.equal((await download(parts)).length, 2);
});
