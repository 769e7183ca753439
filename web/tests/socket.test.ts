import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";

/** The browser's end of a socket, driven by the test. */
class Wire {
  static made: Wire[] = [];
  onclose: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;

  constructor() {
    Wire.made.push(this);
  }

  close() {}
}

const events = { addEventListener() {}, removeEventListener() {} };
Object.assign(globalThis, events, {
  window: globalThis,
  WebSocket: Wire,
  document: { ...events, querySelector: () => ({ src: "http://miroir.test/assets/main.js" }) },
});
const { Socket } = await import("../src/backend/server/socket.ts");

function setUp(t: TestContext) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  Wire.made = [];
  const server = { health: 200, probes: 0 };
  t.mock.method(globalThis, "fetch", async (url: string) => {
    assert.equal(url, "http://miroir.test/healthz");
    server.probes++;
    if (!server.health) throw new TypeError("no network");
    return { status: server.health };
  });
  const causes: string[] = [];
  const socket = new Socket("CODE", { opened() {}, received() {}, lost: (c) => causes.push(c) });
  return {
    server,
    causes,
    socket,
    fail: () => Wire.made.at(-1)?.onclose?.(),
    say: (message: object) => Wire.made.at(-1)?.onmessage?.({ data: JSON.stringify(message) }),
    async nextTry() {
      t.mock.timers.tick(4000);
      await new Promise(setImmediate);
    },
  };
}

test("no socket is tried until the server answers again", async (t) => {
  const { server, causes, fail, nextTry } = setUp(t);
  fail();
  for (const health of [0, 502, 503]) {
    server.health = health;
    await nextTry();
  }
  assert.deepEqual([Wire.made.length, server.probes], [1, 3]);
  server.health = 200;
  await nextTry();
  assert.equal(Wire.made.length, 2);
  assert.deepEqual([...new Set(causes)], ["offline"]);
});

test("sockets that keep failing while the server answers are blocked, until one works", async (t) => {
  const { causes, fail, say, nextTry } = setUp(t);
  fail();
  await nextTry();
  assert.equal(causes.at(-1), "offline");
  fail();
  await nextTry();
  assert.equal(causes.at(-1), "blocked");
  say({ type: "state" });
  fail();
  await nextTry();
  assert.equal(causes.at(-1), "offline");
});

test("a refusal is not taken for a block", async (t) => {
  const { causes, fail, say, nextTry } = setUp(t);
  for (let n = 0; n < 3; n++) {
    say({ type: "error", code: "rate_limited" });
    fail();
    await nextTry();
  }
  assert.deepEqual([Wire.made.length, causes.includes("blocked")], [4, false]);
});

for (const code of ["no_such_table", "table_damaged"]) {
  test(`nothing more is asked after ${code}`, async (t) => {
    const { server, fail, say, nextTry } = setUp(t);
    say({ type: "error", code });
    fail();
    for (let n = 0; n < 3; n++) await nextTry();
    assert.deepEqual([Wire.made.length, server.probes], [1, 0]);
  });
}

test("closing while the server is being asked opens no socket", async (t) => {
  const { server, socket, fail, nextTry } = setUp(t);
  fail();
  const asking = nextTry();
  socket.close();
  await asking;
  assert.deepEqual([Wire.made.length, server.probes], [1, 1]);
});
