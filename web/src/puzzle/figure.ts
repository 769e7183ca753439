// A puzzle's JSON as points, balls and views, and what folding its figure shows. No DOM.

import type { Item, Line, Puzzle, Question } from "../protocol.gen.ts";
import { type Ball, balls, COLOURS, type Point } from "../rules/card.ts";
import { includes, type MistakeName } from "../rules/marking.ts";
import { depth, heading, LINES, reflect, type View, viewsOf } from "../rules/mirror.ts";

export const NO_BALLS = "...../...../...../...../.....";

export const same = (a: Point, b: Point) => a[0] === b[0] && a[1] === b[1];
export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const has = (all: Ball[], { at, colour }: Ball) =>
  all.some((ball) => same(ball.at, at) && ball.colour === colour);

export const ballsOf = (items: Item[]) =>
  items.flatMap(({ x, y, colour }): Ball[] => (colour ? [{ at: [x ?? 0, y ?? 0], colour }] : []));
export const itemOf = ({ at: [x, y], colour }: Ball): Item => ({ x, y, colour });
export const linesOf = (items: Item[]) => items.flatMap(({ line }) => (line ? [line] : []));
export const viewOf = ({ line, facing }: Item = {}): View | undefined =>
  line && facing ? { line, facing } : undefined;
export const outlineOf = ({ outline }: Question) => (outline ?? undefined) as Point[] | undefined;

/** Equal for the same question, however often it is sent. */
export const identity = (question: Question) =>
  JSON.stringify(
    (["kind", "card", "points", "picture", "line", "facing", "outline"] as const).map(
      (field) => question[field],
    ),
  );

/** Where a right answer comes in the key. */
export const ownSolution = (puzzle: Puzzle, answer: Item[]) =>
  Math.max(
    puzzle.answer.findIndex((item) => includes(answer, item)),
    0,
  );

/** The balls that a player's own must mirror. */
export function models(question: Question): Ball[] {
  const view = viewOf(question);
  return balls(question.card).filter(({ at }) => !view || depth(view, at) > 0);
}

export const coloursOf = (all: Ball[]) =>
  COLOURS.filter((colour) => all.some((ball) => ball.colour === colour));

/** The same balls, slid to begin in row 1 and column 1. */
export function cornered(all: Ball[]): Ball[] {
  const least = (axis: 0 | 1) => Math.min(...all.map(({ at }) => at[axis]));
  return all.map(({ at: [x, y], colour }) => ({
    at: [x - least(0) + 1, y - least(1) + 1],
    colour,
  }));
}

/** The smaller side of a line. Folded over, it stays on the card. */
export const flapOf = (line: Line) =>
  viewsOf(line).find((view) => depth(view, [3, 3]) <= 0) as View;

/** The balls that a fold does not bring onto one of their own colour. */
export const unmatched = (all: Ball[], line: Line) =>
  all.filter(({ at, colour }) => !has(all, { at: reflect(flapOf(line), at), colour }));

/** The line that comes nearest to being an axis. */
export const bestFold = (all: Ball[], among: readonly Line[] = LINES) =>
  [...among].sort((a, b) => unmatched(all, a).length - unmatched(all, b).length)[0] as Line;

/** A ball's way to its image. */
export interface Crossing {
  view: View;
  from: Point;
}

/** The ways to a ball of the key. One that mends a figure may give it several axes. */
function crossingsTo(puzzle: Puzzle, ball: Ball): Crossing[] {
  const given = viewOf(puzzle);
  const isAxis = (line: Line) => !unmatched([...balls(puzzle.card), ball], line).length;
  const views = given ? [given] : LINES.filter(isAxis).map(flapOf);
  return views.map((view) => ({ view, from: reflect(view, ball.at) }));
}

/** Whether landing at `wrong`, and not at the end of this way, is that mistake. */
function explains({ view, from }: Crossing, wrong: Point, mistake: MistakeName | null): boolean {
  if (mistake === "wrong_colour") return same(reflect(view, from), wrong);
  const [dx, dy] = heading(view.facing);
  const [across, down] = [wrong[0] - from[0], wrong[1] - from[1]];
  const [before, after] = [depth(view, from), depth(view, wrong)];
  if (mistake === "wrong_distance") return across * dy === down * dx && before * after < 0;
  if (mistake === "slope_ignored") return !!(dx && dy) && !(across && down) && after === -before;
  return true;
}

/** The one way across that best shows what went wrong, if a ball of the key is missing. */
export function missedCrossing(
  puzzle: Puzzle,
  given: Ball[],
  mistake: MistakeName | null,
): Crossing | undefined {
  const key = ballsOf(puzzle.answer);
  const missing = key.filter((ball) => !has(given, ball));
  const waysTo = (all: Ball[]) => all.flatMap((ball) => crossingsTo(puzzle, ball));
  const telling = given
    .filter((ball) => !has(key, ball))
    .flatMap(({ at, colour }) => {
      const meant = missing.filter((ball) => mistake === "wrong_colour" || ball.colour === colour);
      return waysTo(meant).filter((way) => explains(way, at, mistake));
    });
  return telling[0] ?? waysTo(missing)[0];
}
