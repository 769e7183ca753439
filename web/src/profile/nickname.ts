import { LONGEST_NICKNAME } from "../facts.gen.ts";

const FORBIDDEN = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
// As the server counts: accents, vowel signs and the parts of one emoji add nothing.
const UNCOUNTED = /\u200d\p{So}|[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu;
const FLAG = /\p{RI}{2}/gu;

export function isGoodName(name: string): boolean {
  const { length } = [...name.trim().normalize().replace(UNCOUNTED, "").replace(FLAG, "F")];
  return length > 0 && length <= LONGEST_NICKNAME && !FORBIDDEN.test(name);
}
