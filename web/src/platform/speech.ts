// Reading aloud, in the device's own voices.

import * as v from "valibot";
import { preferences } from "./preferences.ts";
import { storedValue } from "./storage/index.ts";
import { voices } from "./voices.ts";
import { language, locale, t } from "./words.ts";

export const reading = storedValue({
  key: "reading",
  owner: "profile",
  schema: v.object({ aloud: v.boolean() }),
  initial: { aloud: false },
  merge: (here, other) => ({ aloud: here.aloud || other.aloud }),
});

/** Android writes `fr_FR`. */
const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.replace("_", "-").toLowerCase();

/** A voice in the page's language: the device's usual one, or else one from the player's region. */
export function pageVoice(): SpeechSynthesisVoice | undefined {
  const fitting = voices.value.filter((voice) => tagOf(voice).split("-")[0] === language);
  const regional = fitting.find((voice) => tagOf(voice) === locale.toLowerCase());
  return fitting.find((voice) => voice.default) ?? regional ?? fitting[0];
}

/** Lines of text as sentences, with words for the signs that voices skip or misread. */
export function speakable(text: string): string {
  return text
    .replace(/[\u00ad\u2068\u2069]/g, "")
    .replace(/−\s?(?=\d)/g, ` ${t("speech.minus")} `)
    .replace(/\+/g, ` ${t("speech.plus")} `)
    .replace(/=/g, ` ${t("speech.equals")} `)
    .replace(/(\d)\/(?=\d)/g, `$1 ${t("speech.outOf")} `)
    .replace(/(\d)\ss(?![\p{L}’])/gu, `$1 ${t("speech.seconds")}`)
    .replace(/ ?[·–] ?/g, ", ")
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .map((line) => (/[\p{L}\d)]$/u.test(line) ? `${line}.` : line))
    .join(" ");
}

/** What is being said. Chrome forgets to end an utterance that nothing holds. */
let latest: SpeechSynthesisUtterance | undefined;

/** Says `text` in place of whatever is being said. Gives a function that stops only this text. */
export function say(text: string): () => void {
  const voice = pageVoice();
  if (!voice || !text || preferences().muted) return () => {};
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = tagOf(voice);
  latest = utterance;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  return () => {
    if (latest !== utterance) return;
    latest = undefined;
    speechSynthesis.cancel();
  };
}
