import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { voices } from "../platform/voices.ts";
import type { Props } from "./Speaker.tsx";

const loaded = signal<ComponentType<Props>>();

// Not `lazy`, whose notice of a failed fetch would cover a game that can go on in silence.
async function load(): Promise<void> {
  loaded.value = (await import("./Speaker.tsx").catch(() => undefined))?.default;
}

/** Offers to speak what `box` holds. A device with no voice fetches nothing for it. */
export function ReadAloud(props: Props) {
  const [Speaker, hasVoices] = [loaded.value, voices.value.length > 0];
  useEffect(() => void (hasVoices && !Speaker && load()), [hasVoices]);
  return Speaker ? <Speaker {...props} /> : null;
}
