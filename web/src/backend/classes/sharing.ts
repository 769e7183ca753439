// How a class reaches the teacher's other devices, and leaves them. Each fails only with an `ApiError`.

import * as v from "valibot";
import { isAllStored, storedValue } from "../../platform/storage/index.ts";
import type { ClassCommand, Lead } from "../../protocol.gen.ts";
import { ApiError } from "../backend.ts";
import { newSecret } from "../seats.ts";
import { asTeacher, classes } from "./requests.ts";
import { forgetLed, ledClass, loseLed, saveLed } from "./tokens.ts";

/** By the class's code, a token that was sent with a private link, until the server answers. */
const offered = storedValue({
  key: "offeredTokens",
  owner: "device",
  schema: v.record(v.string(), v.optional(v.string())),
  initial: {},
});

const offer = (code: string, token?: string) => offered.update({ [code]: token });

/** Leads on a socket of its own, for just long enough to have any `command` confirmed. */
function visit(code: string, lead: Omit<Lead, "type">, command?: ClassCommand) {
  return new Promise<void>((resolve, reject) => {
    const fail = (error: ApiError) => {
      connection.close();
      reject(error);
    };
    const connection = classes().connect(code, {
      opened() {
        connection.send({ type: "lead", ...lead });
        if (command) connection.send(command);
      },
      received(message) {
        if (message.type === "error") return fail(new ApiError(message.code));
        const isLeading = message.type === "state" && !!message.roster;
        const isDone = command ? message.type === "confirmed" : isLeading;
        if (!isDone) return;
        connection.close();
        resolve();
      },
      lost: () => fail(new ApiError("offline")),
    });
  });
}

const isBadToken = (error: unknown) => error instanceof ApiError && error.code === "bad_token";

/** Registers the key of a private link, by which another device may lead the class. */
export const inviteDevice = (code: string, key: string) =>
  asTeacher(code, (token) => visit(code, { token }, { type: "invite", key }));

/** Leads a class by its private link. A used link works again only with the token that used it. */
export async function adoptClass(code: string, link: string): Promise<void> {
  for (const token of [ledClass(code)?.token, offered.get()[code]]) {
    if (!token) continue;
    try {
      return await adoptWith(code, token, link);
    } catch (error) {
      if (!isBadToken(error)) throw error;
      loseLed(code, token);
    }
  }
  const token = newSecret();
  // Saved first, since the link may be used up even if no answer comes.
  offer(code, token);
  await adoptWith(code, token, link);
}

async function adoptWith(code: string, token: string, link: string): Promise<void> {
  await visit(code, { token, link });
  const { settings, keep_days } = await classes().report(code, token);
  saveLed(code, token, { title: settings.title, pace: settings.pace, keepDays: keep_days });
  offer(code);
}

/** Forgets the token even if the server cannot be told, so the used link stops working here. */
export function giveUpClass(code: string): void {
  const token = ledClass(code)?.token;
  forgetLed(code);
  offer(code);
  if (token) visit(code, { token }, { type: "give_up" }).catch(() => {});
}

/**
 * Takes the class from every other device. Some may share this device's token, so this device first
 * takes a new token. Gives false, and withdraws nobody, if the browser does not save the new token:
 * a reload would then lock the teacher out.
 */
export async function withdrawOthers(code: string): Promise<boolean> {
  const token = newSecret();
  await asTeacher(code, (link) => visit(code, { token, link }));
  saveLed(code, token);
  if (!isAllStored()) return false;
  await visit(code, { token }, { type: "withdraw" });
  return true;
}
