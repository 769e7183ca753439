import { t } from "../../platform/words.ts";
import { kindName } from "../../puzzle/words.ts";
import type { PuzzleSet } from "./link.ts";
import type { Work } from "./work.ts";

/** The teacher's title, or else what the puzzles are about. */
export function titleOf({ title, questions }: PuzzleSet): string {
  const [kind, another] = new Set(questions.map(({ kind }) => kind));
  return title || (kind && !another ? kindName(kind) : t("set.untitled"));
}

export function progressInWords({ questions }: PuzzleSet, work?: Work | null): string {
  if (!work) return "";
  const [n, of] = [work.answers.length, questions.length];
  return n < of ? t("set.done", { n, of }) : t("puzzle.results");
}
