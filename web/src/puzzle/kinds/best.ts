import type { Line, Puzzle } from "../../protocol.gen.ts";
import { facings, LINES, type View, viewsOf } from "../../rules/mirror.ts";
import { count, rank } from "../../rules/score.ts";
import { viewOf } from "../figure.ts";
import type { Descriptor, Drawing, Hint, Wrong } from "./kind.ts";

/** The player's own mirror, or the bare card if they said that there is none. */
export function ownMirror(_: Puzzle, { answer }: Pick<Wrong, "answer">): Drawing {
  const view = viewOf(answer[0]);
  return view ? { as: "mirror", view } : { as: "card" };
}

/** The parallel lines among which a right one is, and then that line alone. */
export function lineHints({ answer }: Puzzle, offered: readonly Line[]): Hint[] {
  const view = answer[0] as View;
  const parallel = offered.filter((line) => facings(line).includes(view.facing));
  const alone: Hint = { word: "puzzle.hint.line", view, lit: [view.line] };
  if (parallel.length < 2) return [alone];
  return [{ word: "puzzle.hint.lines", view, lit: parallel }, alone];
}

function onGameCard(card: string, lines: readonly Line[] = LINES): Puzzle {
  const isBest = (view: View) => count(card, view).points === rank(card, lines)[0].points;
  const answer = lines.flatMap(viewsOf).filter(isBest);
  const otherSides = answer.flatMap(({ line }) => viewsOf(line)).filter((view) => !isBest(view));
  const mistakes = [{ name: "wrong_side", answer: otherSides }];
  return { kind: "best", level: 1, card, answer, mistakes } as Puzzle;
}

export const best = {
  name: "puzzle.kind.best",
  gives: [],
  takes: "view",
  task: () => "best",
  prompts: { side: "puzzle.side", sure: "puzzle.sure.best" },
  counted: true,
  onGameCard,
  hints: (puzzle, offered) => [
    { word: "puzzle.hint.points", view: puzzle.answer[0] as View, lit: [] },
    ...lineHints(puzzle, offered),
  ],
  solution: ({ answer }, n) => [{ as: "mirror", view: answer[n] as View }, "puzzle.key.best"],
  fault: ownMirror,
  scored: "puzzle.scores",
  reasons: {
    wrong_side: "puzzle.why.otherSide",
    image_forgotten: "puzzle.why.imageForgotten",
    yellow_forgotten: "puzzle.why.yellowForgotten",
    colours_added: "puzzle.why.coloursAdded",
    unknown: "puzzle.why.best",
  },
} satisfies Descriptor;
