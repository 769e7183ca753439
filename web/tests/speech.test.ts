import assert from "node:assert/strict";
import { test } from "node:test";
import "./storage.ts";

const { speakable } = await import("../src/platform/speech.ts");

// With no catalogue, a word is its key.
const SPOKEN = [
  ["Green is +1. Yellow is −1.", "Green is speech.plus 1. Yellow is speech.minus 1."],
  ["4 − 2 = 2", "4 speech.minus 2 speech.equals 2."],
  ["Line 5 · Left\n\nWell done!\nRound 1/4", "Line 5, Left. Well done! Round 1 speech.outOf 4."],
  ["2–1 in 0,25\u00a0s", "2, 1 in 0,25 speech.seconds."],
  ["L’axe 5 s’arrête, dis-\u2068le\u2069 !", "L’axe 5 s’arrête, dis-le !"],
  ["3 stars", "3 stars."],
  [" \n", ""],
] as const;

test("signs become words, and lines become sentences", () => {
  for (const [shown, spoken] of SPOKEN) assert.equal(speakable(shown), spoken);
});
