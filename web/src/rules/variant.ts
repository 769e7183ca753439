// What a deck puts in play: the whole game, or the part of it that Junior cards use.

import { JUNIOR_COLOURS, JUNIOR_LINES } from "../facts.gen.ts";
import type { Line, Settings } from "../protocol.gen.ts";
import { COLOURS, type Colour } from "./card.ts";
import { LINES } from "./mirror.ts";

export interface Variant {
  lines: readonly Line[];
  colours: readonly Colour[];
}

export const WHOLE_GAME: Variant = { lines: LINES, colours: COLOURS };
export const JUNIOR: Variant = { lines: JUNIOR_LINES, colours: JUNIOR_COLOURS };

export const variantOf = ({ deck }: Pick<Settings, "deck">) =>
  deck === "junior" ? JUNIOR : WHOLE_GAME;

/** Red and blue come together or not at all, since they score as a pair. */
export const hasPairs = ({ colours }: Variant) => colours.includes("R");

/** How a stored game or result says that it was on Junior cards. */
export const juniorMark = ({ deck }: Pick<Settings, "deck">) =>
  deck === "junior" && { junior: true };
