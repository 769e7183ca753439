// Texts in `localStorage`, which screens follow, and which last as long as the page if refused.

import { type Signal, signal } from "@preact/signals";
import { crc32 } from "../crc32.ts";
import { noteRefused, noteStored } from "./room.ts";

const PREFIX = "miroir.";

const unsaved = new Map<string, string | null>();
const versions = new Map<string, Signal<object>>();

function announce(key: string): void {
  const version = versions.get(key);
  if (version) version.value = {};
}

globalThis.addEventListener?.("storage", ({ key }) => {
  // The event has no key when another tab clears everything.
  for (const changed of key ? [key.slice(PREFIX.length)] : versions.keys()) announce(changed);
});

/** Always asks the browser, since another tab's write comes before the event that tells of it. */
export function readText(key: string): string | null {
  if (!versions.has(key)) versions.set(key, signal({}));
  versions.get(key)?.value;
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function storedKeys(): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, n) => localStorage.key(n) ?? "");
    return keys.flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

function store(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    noteStored(key);
  } catch {
    unsaved.set(key, text);
    noteRefused(key, () => store(key, unsaved.get(key) ?? null));
  }
}

/** Null removes the key. */
export function writeText(key: string, text: string | null): void {
  store(key, text);
  announce(key);
}

/** Keeps a damaged text where nothing reads or overwrites it, so that it can be mended by hand. */
export const setAside = (key: string, text: string) => store(`damaged.${key}.${crc32(text)}`, text);
