// Changes to the lists in `savedClasses.ts`.

import { askToKeep, isSame as isUnchanged, type Value } from "../../platform/storage/index.ts";
import { type JoinedClass, joinedClasses, type LedClass, ledClasses } from "../savedClasses.ts";

type Entry = LedClass | JoinedClass;

function put<T extends Entry>(
  kept: Value<{ list: T[] }>,
  entry: T,
  isSame: (other: T) => boolean,
): void {
  const { list } = kept.get();
  const before = list.find(isSame);
  if (isUnchanged(before, entry)) return;
  if (!before) askToKeep();
  const others = list.filter((other) => other !== before);
  kept.set({ list: [{ ...entry, usedAt: Date.now() }, ...others] });
}

function drop<T extends Entry>(kept: Value<{ list: T[] }>, isLost: (entry: T) => boolean): void {
  const { list } = kept.get();
  if (list.some(isLost)) kept.set({ list: list.filter((entry) => !isLost(entry)) });
}

const withdrawnSinceLoad = new Set<string>();

export const ledClass = (code: string) => ledClasses.get().list.find((led) => led.code === code);

/** A device has one token for a class, so this replaces any other. */
export function saveLed(code: string, token: string, changes: Partial<LedClass> = {}): void {
  const entry = { code, usedAt: 0, ...ledClass(code), token, ...changes };
  withdrawnSinceLoad.delete(code);
  put(ledClasses, entry, (led) => led.code === code);
}

/** Does nothing once the token has been forgotten or replaced, as another tab may have done. */
export function updateLed(code: string, token: string, changes: Partial<LedClass>): void {
  if (ledClass(code)?.token === token) saveLed(code, token, changes);
}

export const forgetLed = (code: string) => drop(ledClasses, (led) => led.code === code);

export const wasWithdrawn = (code: string) => withdrawnSinceLoad.has(code);

/** For a token that the server has refused. A newer token for the class is kept. */
export function loseLed(code: string, token: string): void {
  if (ledClass(code)?.token !== token) return;
  withdrawnSinceLoad.add(code);
  forgetLed(code);
}

export const pupilsIn = (code: string) =>
  joinedClasses.get().list.filter((joined) => joined.code === code);

export const savedPupil = (token: string) =>
  joinedClasses.get().list.find((joined) => joined.token === token);

export function savePupil(code: string, token: string, changes: Partial<JoinedClass>): void {
  const entry = { code, token, usedAt: 0, name: "", ...savedPupil(token), ...changes };
  put(joinedClasses, entry, (joined) => joined.token === token);
}

export const forgetPupil = (token: string) => drop(joinedClasses, (each) => each.token === token);

/** For a class that no longer exists. */
export function forgetClass(code: string): void {
  forgetLed(code);
  drop(joinedClasses, (joined) => joined.code === code);
}
