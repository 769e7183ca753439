import { listOf, t } from "../platform/words.ts";
import type { Line, Puzzle } from "../protocol.gen.ts";
import { facings, LINES } from "../rules/mirror.ts";
import { count } from "../rules/score.ts";
import { viewOf } from "./figure.ts";

/** Hints that narrow the search, for the kinds that have mirrors to count. */
export function hintsFor(
  { kind, card, answer }: Puzzle,
  offered: readonly Line[] = LINES,
): { words: string; lit: Line[] }[] {
  const view = viewOf(answer[0]);
  if (!view || (kind !== "best" && kind !== "target")) return [];
  const { line, facing } = view;
  const points = t("points", { n: count(card, view).points });
  const parallel = offered.filter((other) => facings(other).includes(facing));
  const lines = listOf(parallel.map(String));
  return [
    ...(kind === "best" ? [{ words: t("puzzle.hint.points", { points }), lit: [] }] : []),
    ...(parallel.length > 1
      ? [{ words: t("puzzle.hint.lines", { points, lines }), lit: parallel }]
      : []),
    { words: t("puzzle.hint.line", { points, line }), lit: [line] },
  ];
}
