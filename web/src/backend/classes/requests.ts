// What a teacher asks of the server outside the socket. Each fails only with an `ApiError`.

import type { ClassReport, ClassRequest } from "../../protocol.gen.ts";
import { ApiError, backend, type Classes, isNoSuchTable } from "../backend.ts";
import { forgetClass, ledClass, loseLed, saveLed, updateLed } from "./tokens.ts";

export function classes(): Classes {
  if (!backend.classes) throw new ApiError("needs_server");
  return backend.classes;
}

/** Asks with this device's token, and forgets it if the class has gone or no longer takes it. */
export async function asTeacher<T>(code: string, ask: (token: string) => Promise<T>): Promise<T> {
  const token = ledClass(code)?.token ?? "";
  try {
    return await ask(token);
  } catch (error) {
    if (isNoSuchTable(error)) forgetClass(code);
    else if (error instanceof ApiError && error.code === "bad_token") loseLed(code, token);
    throw error;
  }
}

/** Gives the new class's code. This device is its teacher's. */
export async function openClass(request: ClassRequest): Promise<string> {
  const { code, token, class_days } = await classes().open(request);
  const { title, pace = "led" } = request;
  saveLed(code, token, { title, pace, openedAt: Date.now(), keepDays: class_days });
  return code;
}

export const classReport = (code: string): Promise<ClassReport> =>
  asTeacher(code, (token) => classes().report(code, token));

export const classInvitation = (code: string) =>
  asTeacher(code, (token) => classes().invitation(code, token));

/** Brings this device's entry up to date, and gives the time at which the class will be removed. */
export const refreshClass = (code: string): Promise<number> =>
  asTeacher(code, async (token) => {
    const { removed_in_s, pupils, ended } = await classes().status(code, token);
    updateLed(code, token, { pupils, ended });
    return Date.now() + Math.max(removed_in_s, 0) * 1000;
  });

export async function deleteClass(code: string): Promise<void> {
  try {
    await asTeacher(code, (token) => classes().delete(code, token));
  } catch (error) {
    if (!isNoSuchTable(error)) throw error;
  }
  forgetClass(code);
}
