// The part of reading aloud that is in the first load: whether this device can, and for whom.

import { signal } from "@preact/signals";

/** Only the device's own, since any other voice sends the words to a server. */
export const voices = signal<SpeechSynthesisVoice[]>([]);

function listVoices(): void {
  voices.value =
    globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
}

listVoices();
// Most browsers list their voices late. Safari 15 lists them at once, and has no such event.
globalThis.speechSynthesis?.addEventListener?.("voiceschanged", listVoices);

/** The id of the profile that is playing. Profiles lie above this area, so the page's start sets it. */
export const listener = { id: () => "" };
