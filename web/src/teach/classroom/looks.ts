// What the projector goes through once a puzzle is revealed. No DOM.

import type { ClassTally, Item, Puzzle } from "../../protocol.gen.ts";
import { kindOf } from "../../puzzle/kinds.ts";
import type { MistakeName } from "../../rules/marking.ts";

export type Look =
  | { at: "pawns" }
  | {
      /** The most chosen answer, if it is wrong; or an example of the commonest mistake. */
      at: "chosen" | "mistake";
      answer: Item[];
      count: number;
      /** Set where this answer shows the commonest mistake. */
      commonest?: { name: MistakeName; count: number };
      mirror?: boolean;
    }
  | { at: "right"; answer: Item[]; mostChosen: boolean; mirror?: boolean };

/** The commonest answers. "No mirror" or "no axis" is always one, as no pawn can show it. */
export function answersToList({ answers }: ClassTally, most: number): ClassTally["answers"] {
  const none = answers.slice(most).find(({ answer }) => !answer.length);
  return none ? [...answers.slice(0, most - 1), none] : answers.slice(0, most);
}

/**
 * It starts with no verdict, since a timer may close the puzzle before the teacher asks. It ends on
 * a right answer, which is the one that the class should remember.
 */
export function looksAt(puzzle: Puzzle, { answers, mistake }: ClassTally): Look[] {
  const { answer: key } = puzzle;
  const { takes } = kindOf(puzzle);
  const [top, second] = answers;
  const looks: Look[] = [{ at: "pawns" }];
  const play = (look: Exclude<Look, { at: "pawns" }>) => {
    looks.push(look);
    // Behind wrong balls the mirror would show the right figure, and a line left out has no mirror.
    const hasMirror = look.at === "right" || (takes === "lines" && look.answer.some(isStranger));
    // A line and its side are explained in the mirror, and the rest on flat paper first.
    if (takes !== "view" && hasMirror) looks.push({ ...look, mirror: true });
  };
  const isStranger = ({ line }: Item) => !key.some((item) => item.line === line);

  const chosen = top?.count === second?.count ? undefined : top;
  const commonest = mistake && chosen?.mistake === mistake.name ? mistake : undefined;
  if (chosen && !chosen.right) {
    play({ at: "chosen", answer: chosen.answer, count: chosen.count, commonest });
  }
  if (mistake && !commonest) {
    looks.push({ at: "mistake", answer: mistake.answer, count: mistake.count, commonest: mistake });
  }
  const answer = answers.find(({ right }) => right)?.answer ?? key;
  play({ at: "right", answer, mostChosen: !!chosen?.right });
  return looks;
}
