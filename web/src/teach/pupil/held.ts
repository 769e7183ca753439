// A device sends every answer that it holds, whoever is at the screen.

import { computed } from "@preact/signals";
import { savePupil } from "../../backend/classes/tokens.ts";
import { joinedClasses } from "../../backend/savedClasses.ts";
import type {
  ClassCommand,
  ClassMessage,
  GiveAnswer,
  Error as Refusal,
} from "../../protocol.gen.ts";
import { Member } from "../classes/member.ts";
import { countAnswered, type Pupil } from "./pupil.ts";

/** Hands in one answer for a pupil who is not at the screen. */
class Courier extends Member {
  private readonly token: string;
  private readonly answer: GiveAnswer;

  constructor(code: string, token: string, answer: GiveAnswer) {
    super(code);
    this.token = token;
    this.answer = answer;
  }

  protected outstanding(): ClassCommand[] {
    return this.entered ? [this.answer] : [{ type: "resume", token: this.token }, this.answer];
  }

  protected take(message: ClassMessage): void {
    if (message.type !== "state") return;
    const { you } = message;
    this.entered = !!you;
    if (!you || you.marks[this.answer.number - 1] === ".") return;
    savePupil(this.code, this.token, { unconfirmed: undefined, done: countAnswered(you) });
  }

  /** The answer stays stored, so that the pupil's own screen will hear the reason and tell it. */
  protected refused({ code }: Refusal): void {
    if (code !== "not_pupil") this.close();
  }
}

/** By token and puzzle. A refused courier stays here, closed, so that no other takes its place. */
const couriers = new Map<string, Courier>();
let atScreen: Pupil | undefined;

/** Gives each held answer a courier, and closes the couriers that are no longer needed. */
export function sendHeldAnswers(): void {
  const held = new Set<string>();
  for (const { code, token, unconfirmed } of joinedClasses.get().list) {
    if (!unconfirmed || token === atScreen?.token) continue;
    const key = `${token} ${unconfirmed.number}`;
    held.add(key);
    if (!couriers.has(key)) couriers.set(key, new Courier(code, token, unconfirmed));
  }
  for (const [key, courier] of couriers) {
    if (held.has(key)) continue;
    courier.close();
    couriers.delete(key);
  }
}

computed(() => joinedClasses.get()).subscribe(sendHeldAnswers);

/** The pupil at the screen sends their own answers, until the function that is returned is called. */
export function attend(pupil: Pupil): () => void {
  atScreen = pupil;
  sendHeldAnswers();
  return () => {
    pupil.close();
    if (atScreen === pupil) atScreen = undefined;
    sendHeldAnswers();
  };
}
