import { signal } from "@preact/signals";

/** Whatever reads a stored value follows this. */
const revision = signal({});
const changed = () => (revision.value = {});

addEventListener("storage", changed);

const refused = new Set<string>();
/** By name. Where the browser refuses to store, a value lasts as long as the page. */
const unsaved = new Map<string, object>();

/** Whether a reload would find everything again. */
export function isAllStored(): boolean {
  revision.value;
  return refused.size === 0;
}

/** For what is stored by other means than `stored`. */
export function noteStored(name: string, succeeded: boolean): void {
  if (succeeded !== refused.has(name)) return;
  if (succeeded) refused.delete(name);
  else refused.add(name);
  changed();
}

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

export interface Stored<T> {
  get(): T;
  set(value: T): void;
}

/**
 * A value kept on this device, and shared by its tabs. What was stored must open in every later
 * release, so a value only ever gains fields: those missing come from `initial`.
 */
export function stored<T extends object>(name: string, initial: T): Stored<T> {
  const key = `miroir.${name}`;
  return {
    get() {
      revision.value;
      try {
        return {
          ...initial,
          ...(unsaved.get(name) ?? JSON.parse(localStorage.getItem(key) ?? "{}")),
        };
      } catch {
        return initial;
      }
    },
    set(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unsaved.delete(name);
        refused.delete(name);
      } catch {
        unsaved.set(name, value);
        refused.add(name);
      }
      changed();
    },
  };
}
