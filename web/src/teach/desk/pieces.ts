// A teacher's pieces of work: puzzles chosen once, to project, print or send.

import * as v from "valibot";
import { pack } from "../../learn/sets/link.ts";
import { freshId } from "../../platform/ids.ts";
import { named, storedRecords, union } from "../../platform/storage/index.ts";
import type { Puzzle, Question } from "../../protocol.gen.ts";
import type { Kind } from "../../rules/marking.ts";
import { cardSchema, countSchema, instantSchema } from "../../rules/schemas.ts";
import { deleteResultsOf } from "../handin/results.ts";

const chosenSchema = v.object({
  /** One or more, taken in turn. */
  kinds: v.array(named<Kind>()),
  level: countSchema,
  count: countSchema,
  /** Upright and level lines only. */
  straight: v.boolean(),
  /** Only figures with an outline. */
  outlines: v.optional(v.boolean()),
  /** The name or the id of a deck, whose cards set their own levels. */
  deck: v.optional(v.string()),
});
export type Chosen = v.InferOutput<typeof chosenSchema>;

/** Python checks the rest of a question. */
const questionSchema = v.custom<Question>((question) =>
  v.is(v.object({ kind: v.string(), card: cardSchema }), question),
);

const leadingSchema = v.object({
  pace: v.picklist(["led", "own"]),
  /** In milliseconds. */
  timer: v.nullable(countSchema),
  madeUpNames: v.boolean(),
});
export type Leading = v.InferOutput<typeof leadingSchema>;

const schema = v.object({
  id: v.string(),
  title: v.string(),
  questions: v.array(questionSchema),
  chosen: chosenSchema,
  /**
   * What follows `#set/` in each link that the piece was sent as, the oldest first. A piece can be
   * altered afterwards, so a result belongs to the questions in its link.
   */
  links: v.array(v.string()),
  /** The codes of the classes that were opened with the piece. */
  classes: v.array(v.string()),
  /** How its last class was set, from which the next starts. */
  leading: v.optional(leadingSchema),
  changedAt: instantSchema,
});
export type Piece = v.InferOutput<typeof schema>;

export const pieces = storedRecords({
  key: "pieces",
  owner: "device",
  schema,
  id: ({ id }) => id,
  merge: (here, other) => ({
    ...(other.changedAt > here.changedAt ? other : here),
    links: union(here.links, other.links),
    classes: union(here.classes, other.classes),
  }),
  label: "backup.pieces",
});

export const STEPS = ["add", "project", "print", "send", "collect", "report"] as const;
export type Step = (typeof STEPS)[number];

/** What the screen of each step is given. `detail` is whatever follows the step in the address. */
export interface StepProps {
  piece: Piece;
  detail: string;
}

export const pieceAddress = (id: string, step?: Step) =>
  step ? `#teachers/piece/${id}/${step}` : `#teachers/piece/${id}`;

/** The chooser, with these choices made. */
export function chooserAddress({ kinds, level, count, straight, outlines, deck }: Chosen): string {
  const options = [straight && "straight", outlines && "outlines", deck && `deck=${deck}`];
  return ["#teachers/new", kinds.join("+"), level, count, ...options.filter(Boolean)].join("/");
}

/** Python works out the keys afresh, and with them a request could be too large. */
export function questionOf(puzzle: Question): Question {
  const { answer, mistakes, axes, ...question } = puzzle as Puzzle;
  return question;
}

/** Stores a new piece, and gives its id. Without `chosen`, the questions stand for the choices. */
export async function keepPiece(
  title: string,
  questions: Question[],
  chosen: Partial<Chosen> = {},
  leading?: Leading,
): Promise<string> {
  const id = freshId();
  await pieces.put({
    id,
    title,
    questions: questions.map(questionOf),
    chosen: {
      kinds: [...new Set(questions.map(({ kind }) => kind))],
      level: questions[0]?.level ?? 1,
      count: questions.length,
      straight: false,
      ...chosen,
    },
    links: [],
    classes: [],
    leading,
    changedAt: Date.now(),
  });
  return id;
}

/** What follows `#set/` for the piece as it is now. */
export const linkOf = ({ title, questions, chosen }: Piece) =>
  pack({ title, questions, straight: chosen.straight });

type Alteration = Partial<Pick<Piece, "title" | "questions" | "chosen">>;

export const alterPiece = (id: string, change: (piece: Piece) => Alteration) =>
  pieces.update(id, (piece) => piece && { ...piece, ...change(piece), changedAt: Date.now() });

export const noteLink = (id: string, link: string) =>
  pieces.update(id, (piece) => piece && { ...piece, links: union(piece.links, [link]) });

export const noteClass = (id: string, code: string, leading: Leading) =>
  pieces.update(
    id,
    (piece) => piece && { ...piece, leading, classes: union(piece.classes, [code]) },
  );

/** The results go first: without their piece, no screen could delete them. */
export async function deletePiece(id: string): Promise<void> {
  await deleteResultsOf(id);
  await pieces.remove(id);
}
