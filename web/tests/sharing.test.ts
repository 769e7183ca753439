import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { type Backend, type Listener, setBackend } from "../src/backend/backend.ts";
import type { ClassCommand, ClassMessage, Lead } from "../src/protocol.gen.ts";

const storage = new Map<string, string>();
let isFull = false;
Object.assign(globalThis, {
  addEventListener() {},
  document: { querySelector: () => ({ src: "http://miroir.test/assets/main.js" }) },
  localStorage: {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem(key: string, value: string) {
      if (isFull) throw new Error("full");
      storage.set(key, value);
    },
  },
});
const { adoptClass, giveUpClass, withdrawOthers } = await import(
  "../src/backend/classes/sharing.ts"
);
const { Teacher } = await import("../src/teach/classroom/teacher.ts");
const { ledClass, saveLed, wasWithdrawn } = await import("../src/backend/classes/tokens.ts");

const CODE = "ABCD2345";
const LEADING = { type: "state", roster: [], settings: {}, deadline_in_ms: null };
const REFUSED = { type: "error", code: "bad_token", command: "lead" };

/** The server's end of one connection. */
class Wire {
  readonly sent: ClassCommand[] = [];
  readonly listener: Listener<ClassMessage>;

  constructor(listener: Listener<ClassMessage>) {
    this.listener = listener;
  }

  get lead() {
    return this.sent[0] as Lead;
  }

  say(message: object) {
    this.listener.received(message as ClassMessage);
  }
}

const wires: Wire[] = [];

async function nextWire(): Promise<Wire> {
  await new Promise(setImmediate);
  const wire = wires.shift();
  assert.ok(wire);
  wire.listener.opened();
  return wire;
}

setBackend({
  classes: {
    report: async () => ({ settings: { title: "CM1" } }),
    connect(_: string, listener: Listener<ClassMessage>) {
      const wire = new Wire(listener);
      wires.push(wire);
      return { send: (command: ClassCommand) => !!wire.sent.push(command), close() {} };
    },
  },
} as unknown as Backend);

beforeEach(() => {
  storage.clear();
  wires.length = 0;
});

test("a link whose answer was lost is repeated with the same token", async () => {
  const lostTry = adoptClass(CODE, "key");
  const first = await nextWire();
  first.listener.lost("offline");
  await assert.rejects(lostTry, { code: "offline" });
  assert.equal(ledClass(CODE), undefined);
  const secondTry = adoptClass(CODE, "key");
  const second = await nextWire();
  second.say(LEADING);
  await secondTry;
  assert.deepEqual(second.lead, first.lead);
  assert.equal(ledClass(CODE)?.token, first.lead.token);
});

test("a device that was withdrawn while away comes back by a new link", async () => {
  saveLed(CODE, "void");
  const adopting = adoptClass(CODE, "key");
  (await nextWire()).say(REFUSED);
  const wire = await nextWire();
  wire.say(LEADING);
  await adopting;
  assert.notEqual(wire.lead.token, "void");
  assert.equal(ledClass(CODE)?.token, wire.lead.token);
  assert.ok(!wasWithdrawn(CODE));
});

test("giving a class up leaves no token on the device, even offline", async () => {
  const adopting = adoptClass(CODE, "key");
  const arrival = await nextWire();
  arrival.say(LEADING);
  await adopting;
  giveUpClass(CODE);
  const wire = await nextWire();
  wire.listener.lost("offline");
  assert.deepEqual(wire.sent[1], { type: "give_up" });
  assert.ok(![...storage.values()].join().includes(arrival.lead.token));
});

test("withdrawing keeps the class through a lost answer, and another tab's old token", async () => {
  saveLed(CODE, "shared", { title: "CM1" });
  new Teacher(CODE);
  const otherTab = await nextWire();
  const withdrawing = withdrawOthers(CODE);
  const renewal = await nextWire();
  assert.equal(ledClass(CODE)?.token, "shared");
  renewal.say(LEADING);
  const withdrawal = await nextWire();
  const { token } = renewal.lead;
  assert.deepEqual(withdrawal.sent, [{ type: "lead", token }, { type: "withdraw" }]);
  otherTab.say(LEADING);
  otherTab.say(REFUSED);
  withdrawal.listener.lost("offline");
  await assert.rejects(withdrawing, { code: "offline" });
  assert.deepEqual([ledClass(CODE)?.token, ledClass(CODE)?.title], [token, "CM1"]);
});

test("a browser that cannot save its new token withdraws nothing", async () => {
  saveLed(CODE, "shared");
  isFull = true;
  const withdrawing = withdrawOthers(CODE);
  (await nextWire()).say(LEADING);
  assert.equal(await withdrawing, false);
  assert.equal(wires.length, 0);
});
