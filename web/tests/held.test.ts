import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { type Backend, type Listener, setBackend } from "../src/backend/backend.ts";
import type { ClassCommand, ClassMessage, GiveAnswer } from "../src/protocol.gen.ts";

// With no `localStorage`, what is stored lasts as long as the process.
Object.assign(globalThis, {
  addEventListener() {},
  document: { querySelector: () => ({ src: "http://miroir.test/assets/main.js" }) },
});
const { joinedClasses } = await import("../src/backend/savedClasses.ts");
const { attend, sendHeldAnswers } = await import("../src/teach/pupil/held.ts");
const { Pupil } = await import("../src/teach/pupil/pupil.ts");
const { forgetPupil, savedPupil, savePupil } = await import("../src/backend/classes/tokens.ts");

const CODE = "ABCD2345";
const unconfirmed: GiveAnswer = { type: "answer", number: 2, answer: [{ line: 5, facing: "W" }] };

/** The connections that have not been closed. */
const sockets = new Set<Socket>();

class Socket {
  readonly listener: Listener<ClassMessage>;
  private sent: ClassCommand[] = [];

  constructor(listener: Listener<ClassMessage>) {
    this.listener = listener;
    sockets.add(this);
  }

  send = (command: ClassCommand) => !!this.sent.push(command);
  close = () => sockets.delete(this);
  say = (message: object) => this.listener.received(message as ClassMessage);

  /** Gives what the device sends first. */
  open(): ClassCommand[] {
    this.sent = [];
    this.listener.opened();
    return this.sent;
  }
}

setBackend({
  classes: { connect: (_: string, listener: Listener<ClassMessage>) => new Socket(listener) },
} as unknown as Backend);

beforeEach(() => joinedClasses.set({ list: [] }));

function onlySocket(): Socket {
  assert.equal(sockets.size, 1);
  return [...sockets][0] as Socket;
}

test("an answer is sent once its pupil has left the screen, until the server shows it", () => {
  savePupil(CODE, "lea", { name: "Léa" });
  const lea = new Pupil(CODE, "lea");
  const leave = attend(lea);
  lea.answer(2, unconfirmed.answer);
  assert.equal(sockets.size, 1);
  leave();

  const courier = onlySocket();
  assert.deepEqual(courier.open(), [{ type: "resume", token: "lea" }, unconfirmed]);
  courier.say({ type: "state", you: null });
  courier.say({ type: "state", you: { marks: "r.." } });
  courier.say({ type: "error", code: "storage_failed", command: "answer" });
  assert.deepEqual([savedPupil("lea")?.unconfirmed, sockets.size], [unconfirmed, 1]);
  courier.say({ type: "state", you: { marks: "rw." } });
  assert.deepEqual([savedPupil("lea")?.unconfirmed, savedPupil("lea")?.done], [undefined, 2]);
  assert.equal(sockets.size, 0);
});

test("every pupil's answer is sent, in every class, until the device forgets the pupil", () => {
  savePupil(CODE, "lea", { unconfirmed });
  savePupil(CODE, "sam", { unconfirmed });
  savePupil("WXYZ6789", "tom", { unconfirmed });
  assert.deepEqual(
    [...sockets].map((socket) => socket.open()[0]),
    ["lea", "sam", "tom"].map((token) => ({ type: "resume", token })),
  );
  forgetPupil("sam");
  assert.equal(sockets.size, 2);
});

test("a held answer that came too late is not repeated, and its pupil is told on returning", () => {
  const tooLate = { type: "error", code: "too_late", command: "answer" };
  savePupil(CODE, "lea", { unconfirmed });
  onlySocket().say(tooLate);
  sendHeldAnswers();
  assert.equal(sockets.size, 0);

  const lea = new Pupil(CODE, "lea");
  const leave = attend(lea);
  onlySocket().say(tooLate);
  leave();
  assert.deepEqual([lea.late, sockets.size], [unconfirmed, 0]);
});
