import { forgetPupil, savedPupil, savePupil } from "../../backend/classes/tokens.ts";
import { newSecret } from "../../backend/seats.ts";
import { MOST_PUPILS } from "../../facts.gen.ts";
import type {
  ClassCommand,
  ClassMessage,
  ClassState,
  GiveAnswer,
  Item,
  JoinClass,
  Reason,
  Error as Refusal,
  You,
} from "../../protocol.gen.ts";
import { Member } from "../classes/member.ts";

type Closed = Extract<Reason, "class_locked" | "class_full" | "class_over">;

export function whyClosed({ ended, locked, pupils }: ClassState): Closed | undefined {
  if (ended) return "class_over";
  if (locked) return "class_locked";
  return pupils >= MOST_PUPILS ? "class_full" : undefined;
}

export const countAnswered = ({ marks }: You) => marks.replaceAll(".", "").length;

/** A child reads their result for as long as they like, and then turns the page. */
const staying = (answer: GiveAnswer): GiveAnswer => ({ ...answer, stay: true });

/** One child's view of a class. With no token they are a visitor, until `join`. */
export class Pupil extends Member {
  token: string | undefined;
  /** Asked for, and not yet accepted. It is asked again when the class has room. */
  joining: JoinClass | undefined;
  /** The `join` was refused for now, and the teacher can see this device waiting. */
  waiting = false;
  /** What they gave to `join`. The class may call them otherwise. */
  askedName: string | undefined;
  nameRefused = false;
  /** They are no longer in the class. A device that was away is not told why. */
  dismissed: "removed" | "moved" | "away" | undefined;
  /** Given, and not yet shown by a state. Unless the timer gave it, it outlasts a reload. */
  unconfirmed: GiveAnswer | undefined;
  /** The last answer that came after its puzzle had closed. */
  late: GiveAnswer | undefined;
  /** At their own pace: the puzzle that they have turned to, until it comes. The end is 0. */
  turning: number | undefined;

  /** The last state that came, shown or not. A refused `resume` is followed by none. */
  private latest: ClassState | undefined;
  /** The last answer that the timer gave. */
  private timed: GiveAnswer | undefined;

  constructor(code: string, token?: string) {
    super(code);
    this.token = token;
    const saved = token ? savedPupil(token) : undefined;
    this.unconfirmed = saved?.unconfirmed;
    if (saved?.joining) this.joining = { type: "join", name: saved.name, secret: token };
  }

  /** The secret is saved first, so that they are found again even if no answer comes. */
  join(name: string, ownName?: string, profile?: string): void {
    if (this.token) return;
    this.token = newSecret();
    this.joining = { type: "join", name, secret: this.token };
    this.askedName = name;
    this.dismissed = undefined;
    this.nameRefused = false;
    savePupil(this.code, this.token, { name, ownName, profile, joining: true });
    this.connection.send(this.joining);
    this.changed();
  }

  answer(number: number, answer: Item[]): void {
    if (this.unconfirmed) return;
    const command: GiveAnswer = { type: "answer", number, answer };
    this.awaitConfirmation(command);
    this.connection.send(staying(command));
    this.changed();
  }

  /** Sends a choice unasked, as the timer ends. An outage makes it a mere choice again. */
  answerAtLastCall(number: number, answer: Item[]): void {
    if (this.unconfirmed || this.deadlineAt === undefined) return;
    this.unconfirmed = this.timed = { type: "answer", number, answer };
    this.connection.send(this.timed);
    this.changed();
  }

  turnTo(number: number): void {
    this.turning = number;
    this.connection.send({ type: "turn_to", number: number || null });
    this.changed();
  }

  protected outstanding(): ClassCommand[] {
    const { token, joining, state, entered, unconfirmed } = this;
    // A device is listed as waiting only for as long as its socket lasts.
    if (joining) return this.waiting && this.online ? [] : [joining];
    if (!token) return [];
    // A new socket would start at the first puzzle to do, and take away what they are reading.
    if (!entered && state?.you && state.settings.pace === "own") this.turning ??= state.number;
    const commands: ClassCommand[] = entered ? [] : [{ type: "resume", token }];
    if (unconfirmed) commands.push(staying(unconfirmed));
    if (this.turning !== undefined)
      commands.push({ type: "turn_to", number: this.turning || null });
    return commands;
  }

  protected take(message: ClassMessage): void {
    if (message.type === "state") this.apply(message);
    if (message.type === "dismissed") this.leave(message.why);
    if (message.type === "joined") {
      this.joining = undefined;
      this.waiting = false;
      savePupil(this.code, message.token, { joining: undefined });
    }
  }

  protected refused({ code, command }: Refusal): void {
    if (command === "join" && code.startsWith("class_")) this.waiting = true;
    else if (command === "join") {
      this.leave(undefined);
      this.nameRefused = code === "bad_name";
      if (!this.nameRefused) this.report(code);
    } else if (code === "bad_token") this.leave("away");
    else if (command === "turn_to") this.turning = undefined;
    else if (command === "answer" && code !== "not_pupil" && this.unconfirmed) {
      if (code === "too_late") this.late = this.unconfirmed;
      else this.report(code);
      this.awaitConfirmation(undefined);
    }
  }

  protected override interrupted(): void {
    super.interrupted();
    if (this.unconfirmed === this.timed) this.unconfirmed = undefined;
  }

  private apply(state: ClassState): void {
    const { token, unconfirmed, turning } = this;
    const { you, settings, count, ended } = state;
    this.latest = state;
    this.entered = !!you;
    if (!you || !token) {
      this.applyAsVisitor(state);
      return;
    }
    if (unconfirmed && you.marks[unconfirmed.number - 1] !== ".") this.awaitConfirmation(undefined);
    if (turning !== undefined && turning !== state.number && !ended) return;
    this.turning = undefined;
    // The teacher has given this device to the pupil that the child was before.
    if (you.pupil !== this.state?.you?.pupil) this.recaps.clear();
    this.show(state);
    const { title, pace } = settings;
    const done = countAnswered(you);
    savePupil(this.code, token, { name: you.name, title, pace, count, done, ended });
  }

  private applyAsVisitor(state: ClassState): void {
    // A socket begins as a visitor's, and the answer to `resume` is on its way.
    if (this.token && !this.joining) return;
    this.show(state);
    if (!this.waiting || whyClosed(state)) return;
    this.waiting = false;
    this.repeat();
  }

  private awaitConfirmation(unconfirmed: GiveAnswer | undefined): void {
    this.unconfirmed = unconfirmed;
    if (this.token) savePupil(this.code, this.token, { unconfirmed });
  }

  private leave(why: Pupil["dismissed"]): void {
    if (this.token) forgetPupil(this.token);
    this.token = this.joining = this.unconfirmed = this.late = this.turning = undefined;
    this.dismissed = why;
    this.waiting = false;
    this.recaps.clear();
    if (this.latest) this.show({ ...this.latest, you: null, puzzle: null, deadline_in_ms: null });
  }
}
