// Writes that the browser has refused, and asking it to keep the rest.

import { signal } from "@preact/signals";

const RETRY_MS = 2000;

const retries = new Map<string, () => unknown>();
const allStored = signal(true);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Whether a reload would find everything again. */
export const isAllStored = () => allStored.value;

/** `retry` is called now and then, until `noteStored` is. No event says that there is room again. */
export function noteRefused(name: string, retry: () => unknown): void {
  retries.set(name, retry);
  allStored.value = false;
  timer ??= setTimeout(retryRefused, RETRY_MS);
  // Under Node, a waiting timer would keep the tests from ending.
  timer.unref?.();
}

export function noteStored(name: string): void {
  retries.delete(name);
  allStored.value = retries.size === 0;
}

export async function retryRefused(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  await Promise.all([...retries.values()].map((retry) => retry()));
}

globalThis.addEventListener?.("pagehide", retryRefused);

let asked = false;

/**
 * Asks the browser not to erase what is stored, as Safari does after seven days without a visit.
 * Firefox puts the question to the player, so call it in a pause, once there is something to lose.
 * Plain http cannot ask, and any browser may say no.
 */
export function askToKeep(): void {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
