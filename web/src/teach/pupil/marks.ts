// Reading a pupil's `marks`: r right, w wrong, a answered but not revealed, . no answer.

import type { ClassState } from "../../protocol.gen.ts";

const numbers = (marks: string) => [...marks].map((_, n) => n + 1);

/** The next puzzle still to do after `number`, going round to any that were left. 0 if none. */
export function nextToDo(marks: string, number: number): number {
  const left = numbers(marks).filter((n) => n !== number && marks[n - 1] === ".");
  return left.find((n) => n > number) ?? left[0] ?? 0;
}

/** Once it is over for a pupil: the puzzles whose keys they may see. */
export function markedPuzzles({ settings, number, skipped }: ClassState, marks: string): number[] {
  return numbers(marks).filter(
    (n) => settings.pace === "own" || (n <= number && !skipped.includes(n)),
  );
}

export const countOf = (marks: string, letter: "r" | "w" | ".") => marks.split(letter).length - 1;
