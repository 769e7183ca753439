// Whether a card makes a good race, by the tests that the game's own cards pass.

import type { Line } from "../../protocol.gen.ts";
import { COLOURS, type Colour } from "../../rules/card.ts";
import { symmetries } from "../../rules/mirror.ts";
import { rank } from "../../rules/score.ts";
import { BLANK } from "../deck.ts";

const LEAD = 2;
const SCORING_LINES = 4;

export type Race =
  | { kind: "blank" }
  | { kind: "colours"; missing: Colour[] }
  | { kind: "few"; scoring: number }
  | { kind: "tie" | "close"; line: Line; rival: Line }
  | { kind: "good"; line: Line; lead: number };

/** The first thing to mend, in the order in which a card gets drawn. */
export function judge(card: string): Race {
  if (card === BLANK) return { kind: "blank" };
  const missing = COLOURS.filter((colour) => !card.includes(colour));
  if (missing.length) return { kind: "colours", missing };
  const lines = rank(card);
  const scoring = lines.filter(({ points }) => points > 0).length;
  if (scoring < SCORING_LINES) return { kind: "few", scoring };
  const [{ line, points }, next = lines[0]] = lines;
  const lead = points - next.points;
  if (lead >= LEAD) return { kind: "good", line, lead };
  return { kind: lead ? "close" : "tie", line, rival: next.line };
}

/** The place of another card that is this one, perhaps turned or flipped; or -1. */
export function twinOf(cards: string[], index: number): number {
  const copies = symmetries(cards[index] ?? BLANK);
  return cards.findIndex((card, other) => other !== index && copies.includes(card));
}
