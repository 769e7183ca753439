import type { Item, Line, Puzzle } from "../../protocol.gen.ts";
import { kindOf, mark } from "../../puzzle/kinds.ts";
import { reasonInWords } from "../../puzzle/words.ts";
import { LINES } from "../../rules/mirror.ts";

/** Why an answer is wrong, as far as that can be said without giving the right one away. */
export function safeReason(puzzle: Puzzle, answer: Item[], offered: readonly Line[] = LINES) {
  const { takes, missed, fault } = kindOf(puzzle);
  // Where one ball is the whole answer, every reason points to its place or its line.
  if (takes === "balls" && !missed) return "";
  const { mistake } = mark(puzzle, answer);
  // "The line is right, but it needs the other side" is the answer itself.
  const wrong = { answer, mistake: takes === "view" && mistake === "wrong_side" ? null : mistake };
  return reasonInWords(puzzle, wrong, fault(puzzle, wrong, offered), true);
}
