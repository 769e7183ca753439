import { signal } from "@preact/signals";
import { preferences } from "./preferences.ts";
import type { SOUNDS } from "./tones.ts";

/** In milliseconds, on and off in turn. */
const VIBRATIONS = { claim: [25], beaten: [40, 60, 40] };

let audio: AudioContext | undefined;
const running = signal(false);
let sounds: typeof SOUNDS | undefined;

// Browsers let sound start only from a touch or a key, and may suspend it again later.
for (const gesture of ["pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, () => {
    if (preferences().muted || !window.AudioContext) return;
    audio ??= Object.assign(new AudioContext(), { onstatechange: noteState });
    noteState();
    if (isSoundBlocked()) audio.resume().catch(() => {});
  });
}

function noteState(): void {
  running.value = audio?.state === "running";
}

export const isSoundBlocked = () => !running.value;

/** The game is silent until the sounds have loaded. */
export async function loadSounds(): Promise<void> {
  sounds ??= (await import("./tones.ts").catch(() => undefined))?.SOUNDS;
}

/** `rank` raises a sound that comes in a series, such as the pawns of a round. */
export function play(sound: keyof typeof SOUNDS, rank = 0): void {
  if (audio && !isSoundBlocked() && !preferences().muted) sounds?.[sound](audio, rank);
}

/** A vibration can be heard, so muting stops vibrations too. */
export function vibrate(event: keyof typeof VIBRATIONS): void {
  if (!preferences().muted) navigator.vibrate?.(VIBRATIONS[event]);
}
