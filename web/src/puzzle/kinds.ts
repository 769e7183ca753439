// The kinds of puzzle. The rest of the page asks `kindOf`, and never compares a kind's name.

import type { Item, Puzzle, Question } from "../protocol.gen.ts";
import { includes, type Kind, type MistakeName } from "../rules/marking.ts";
import { axes } from "./kinds/axes.ts";
import { best } from "./kinds/best.ts";
import { image } from "./kinds/image.ts";
import type { Descriptor } from "./kinds/kind.ts";
import { mend } from "./kinds/mend.ts";
import { picture } from "./kinds/picture.ts";
import { target } from "./kinds/target.ts";

const DESCRIPTORS: Record<Kind, Descriptor> = { best, target, picture, axes, image, mend };

export const kindOf = ({ kind }: Pick<Question, "kind">) => DESCRIPTORS[kind];

/** Whether these puzzles ask only what the game itself asks. */
export const areTheGame = (kinds: Kind[]) => kinds.every((kind) => kindOf({ kind }).onGameCard);

/** How many right answers there are to step through. */
export const solutions = (puzzle: Puzzle) =>
  kindOf(puzzle).solutions ?? Math.max(puzzle.answer.length, 1);

export interface Mark {
  right: boolean;
  /** Null for a right answer, and for a wrong one of no known kind. */
  mistake: MistakeName | null;
}

const without = (items: Item[], others: Item[]) => items.filter((item) => !includes(others, item));

export const isSameAnswer = (a: Item[], b: Item[]) =>
  !without(a, b).length && !without(b, a).length;

/** Marking is only a lookup in the puzzle, as in puzzles/marking.py. */
export function mark(puzzle: Puzzle, given: Item[]): Mark {
  const { answer: key, mistakes } = puzzle;
  const wrong = without(given, key);
  const { missed } = kindOf(puzzle);
  if (missed) {
    const right = !without(key, given).length;
    if (!wrong.length) return { right, mistake: right ? null : missed };
  } else if (given.length > 1) {
    return { right: false, mistake: null };
  } else if (!wrong.length && (given.length || !key.length)) {
    return { right: true, mistake: null };
  }
  const made = mistakes.find(({ answer, whole }) =>
    whole
      ? isSameAnswer(given, answer)
      : wrong.length &&
        wrong.every((item) => includes(answer, item) || includes(answer, { x: item.x, y: item.y })),
  );
  return { right: false, mistake: made?.name ?? null };
}
