// A set of puzzles as a link. docs/programmers/formats.md gives the format.

import {
  BadLink,
  type Fault,
  packBytes,
  packCard,
  packLink,
  packNumber,
  type Reader,
  unpackLink,
} from "../../platform/packing.ts";
import type { Item, Line, Puzzle, Question } from "../../protocol.gen.ts";
import { linesOf } from "../../puzzle/figure.ts";
import { kindOf } from "../../puzzle/kinds.ts";
import { COLOURS, PLACES, type Point } from "../../rules/card.ts";
import type { Kind } from "../../rules/marking.ts";
import { facings, LINES, viewsOf } from "../../rules/mirror.ts";

export interface PuzzleSet {
  title: string;
  questions: Question[];
  /** Upright and level lines only. */
  straight?: boolean;
}

/** As many as one printed page of results holds. */
export const MOST_PUZZLES = 30;
export const LONGEST_TITLE = 60;

// The letter tells a pasted code from a challenge's.
const VERSION = "S1";
/** The same fields, for a set that keeps to upright and level lines. */
const STRAIGHT_VERSION = "S2";
// A link holds positions in these lists, so they may only grow at the end.
const KINDS: Kind[] = ["best", "target", "picture", "axes", "image", "mend"];
const VIEWS = LINES.flatMap(viewsOf);
const POINTS_FROM = -100;
const MOST_CORNERS = 26;

const tidyTitle = (title: string) =>
  [...title.replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, " ").trim()]
    .slice(0, LONGEST_TITLE)
    .join("")
    .trim();

const placeNumber = ([x, y]: Point) => y * 7 + x;

export const packList = <T>(items: T[], packItem: (item: T) => string) =>
  packNumber(items.length, 1) + items.map(packItem).join("");

const packBall = ({ x, y, colour }: Item) =>
  packNumber(placeNumber([x ?? 0, y ?? 0]), 1) + COLOURS.indexOf(colour ?? "R");

function packQuestion(question: Question): string {
  const { kind, card, points, picture, line, facing, outline } = question;
  const view = VIEWS.findIndex((view) => view.line === line && view.facing === facing);
  const corners = (outline ?? []) as unknown as Point[];
  const parts = {
    points: () => packNumber((points ?? 0) - POINTS_FROM, 2),
    picture: () => packList(picture ?? [], packBall),
    view: () => packNumber(view, 1),
    outline: () => packList(corners, (at) => packNumber(placeNumber(at), 1)),
  };
  const given = kindOf(question).gives.map((part) => parts[part]());
  return KINDS.indexOf(kind) + packCard(card) + given.join("");
}

export function pack({ title, questions, straight }: PuzzleSet): string {
  const bytes = new TextEncoder().encode(tidyTitle(title));
  return packLink(straight ? STRAIGHT_VERSION : VERSION, [
    packNumber(bytes.length, 2),
    packBytes(bytes),
    packList(questions, packQuestion),
  ]);
}

function readQuestion(from: Reader): Question {
  const kind = KINDS[from.number(1)];
  if (!kind) throw new BadLink("newer");
  const oneOf = <T>(all: readonly T[]) => all[from.number(1, all.length - 1)] as T;
  const several = <T>(most: number, read: () => T) =>
    Array.from({ length: from.number(1, most) }, read);
  const question: Question = { kind, card: from.card() };
  const ball = () => {
    const [x, y] = oneOf(PLACES);
    return { x, y, colour: oneOf(COLOURS) };
  };
  const parts = {
    points: () => ({ points: from.number(2, -2 * POINTS_FROM) + POINTS_FROM }),
    picture: () => ({ picture: several(PLACES.length, ball) }),
    view: () => oneOf(VIEWS),
    outline() {
      const outline = several(MOST_CORNERS, () => oneOf(PLACES));
      return outline.length ? { outline } : {};
    },
  };
  for (const part of kindOf(question).gives) Object.assign(question, parts[part]());
  return question;
}

function readSet(from: Reader): PuzzleSet {
  const title = tidyTitle(from.text(from.number(2, 4 * LONGEST_TITLE)));
  const length = from.number(1);
  if (!length || length > MOST_PUZZLES) throw new BadLink(length ? "oversized" : "damaged");
  return { title, questions: Array.from({ length }, () => readQuestion(from)) };
}

/** Whether each question is a fair one is for Python to say. */
export function unpack(packed: string): PuzzleSet | Fault | "other" {
  const set = unpackLink(packed, VERSION, readSet);
  if (set !== "newer") return set;
  if (!packed.startsWith("S")) return "other";
  return unpackLink(packed, STRAIGHT_VERSION, (from) => ({ ...readSet(from), straight: true }));
}

export const STRAIGHT = LINES.filter((line) =>
  facings(line).some((side) => side === "N" || side === "W"),
);

/** The lines to offer, if not all twelve. A link made by hand may need others than it says. */
export function linesIn(straight: boolean | undefined, puzzles: Puzzle[]): Line[] | undefined {
  const needed = puzzles.flatMap(({ answer, axes }) => [...linesOf(answer), ...(axes ?? [])]);
  return straight && needed.every((line) => STRAIGHT.includes(line)) ? STRAIGHT : undefined;
}
