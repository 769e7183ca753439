import { KINDS } from "../../facts.gen.ts";
import { MOST_PUZZLES } from "../../learn/sets/link.ts";
import type { Kind } from "../../rules/marking.ts";
import { type Chosen, USUAL_CHOICE } from "./choice.ts";

const PRESET = /^(?:new(?:\/([a-z+]+)(?:\/([1-5])(?:\/([1-9]\d?)(\/straight)?)?)?)?\/?)?$/;

/** `new/axes+image/2/10/straight`, or its start. Nothing if any part is unknown. */
export function presetFrom(detail: string): Chosen | undefined {
  const parts = PRESET.exec(detail);
  if (!parts) return undefined;
  const [, named, level = USUAL_CHOICE.level, count = USUAL_CHOICE.count, straight] = parts;
  const kinds = [...new Set(named?.split("+") ?? USUAL_CHOICE.kinds)] as Kind[];
  if (+count > MOST_PUZZLES || !kinds.every((kind) => KINDS.includes(kind))) return undefined;
  return { kinds, level: +level, count: +count, straight: !!straight };
}
