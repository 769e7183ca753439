// What each kind of puzzle says of itself. No DOM: words are given by their keys.

import type { Word } from "../../platform/words.ts";
import type { Item, Line, Puzzle, Question } from "../../protocol.gen.ts";
import type { Ball, Point } from "../../rules/card.ts";
import type { Kind, MistakeName } from "../../rules/marking.ts";
import type { View } from "../../rules/mirror.ts";
import type { Crossing } from "../figure.ts";

/** What fills the square while an answer is explained. boards.tsx draws each. */
export type Drawing =
  | { as: "card"; lit?: Line[] }
  | { as: "mirror"; view: View }
  | { as: "fold"; line: Line; placed?: Ball[]; lines?: Line[] }
  | { as: "crossed"; placed: Ball[]; way?: Crossing }
  | { as: "completed" };

export interface Hint {
  word: Word;
  /** The mirror that the hint speaks of. */
  view: View;
  lit: Line[];
  /** A ball whose way across that mirror is drawn. */
  from?: Point;
}

export interface Descriptor {
  name: Word;
  /** What the question holds besides its card, in the order of a set's link. */
  gives: ("points" | "picture" | "view" | "outline")[];
  /** What a player puts down: a line and its side, any lines, or balls. */
  takes: "view" | "lines" | "balls";
  /** The end of the keys of its task, for a child and for a class. */
  task(question: Question): Kind | "outline";
  /** Said while a side is chosen, and then before Check. */
  prompts?: { side: Word; sure: Word };
  /** The answer that there is none, where that may be right. */
  none?: Word;
  /** Set where the answer is the whole key: the mistake of leaving some of the key out. */
  missed?: MistakeName;
  /** Mirrors are judged by their points. */
  counted?: boolean;
  /** Set where any card of the game is a puzzle, whose key needs no Python. */
  onGameCard?(card: string): Puzzle;
  /** The card must be symmetrical, or nearly, as the game's own cards are not. */
  needsSymmetry?: boolean;

  /** From the gentlest. */
  hints(puzzle: Puzzle, offered: readonly Line[]): Hint[];
  /** How many right answers there are to step through, if not one for each item of the key. */
  solutions?: number;
  solution(puzzle: Puzzle, n: number, offered: readonly Line[]): [Drawing, Word];
  fault(puzzle: Puzzle, wrong: Wrong, offered: readonly Line[]): Drawing;
  /** Each says no more than docs/programmers/puzzles.md promises of that mistake in this kind. */
  reasons: { [name in MistakeName]?: Word } & { unknown: Word; none?: Word };
  /** Comes before the reason, and gives the points of the player's mirror. */
  scored?: Word;

  /** For a teacher: the plan that teaches it, and mistakes whose advice is not the usual one. */
  lesson?: "fold" | "complete";
  advice?: { [name in MistakeName]?: "parallel" | "same_side" };
}

export interface Wrong {
  answer: Item[];
  mistake: MistakeName | null;
}
