// The course's fixed puzzles, as tools/course_keys.py wrote them. Both kinds of number count from 1.

import type { CHAPTER_NAMES } from "../../facts.gen.ts";
import type { Item, Line, Puzzle } from "../../protocol.gen.ts";
import written from "./course.gen.json" with { type: "json" };

export type ChapterName = (typeof CHAPTER_NAMES)[number];

export interface Chapter {
  number: number;
  name: ChapterName;
  lesson: Puzzle[];
  /** Those taught so far, which are the only ones that its cards have. */
  lines: Line[];
  /** Its puzzles' numbers, in the whole course. */
  numbers: number[];
}

interface Written {
  answer: string;
  picture?: string;
  mistakes: { answer: string }[];
}

function item(short: string): Item {
  const [, x, y, colour] = /^@(\d)(\d)(.)?/.exec(short) ?? [];
  if (x) return { x: Number(x), y: Number(y), ...(colour && { colour }) } as Item;
  const facing = short.replace(/\d+/, "");
  return { line: Number.parseInt(short, 10), ...(facing && { facing }) } as Item;
}

const items = (short: string) => (short ? short.split(" ").map(item) : []);

const puzzleOf = ({ answer, picture, mistakes, ...rest }: Written) =>
  ({
    ...rest,
    ...(picture && { picture: items(picture) }),
    answer: items(answer),
    mistakes: mistakes.map((mistake) => ({ ...mistake, answer: items(mistake.answer) })),
  }) as Puzzle;

export const PUZZLES = written.flatMap(({ puzzles }) => puzzles.map(puzzleOf));
const IN_A_CHAPTER = PUZZLES.length / written.length;

export const CHAPTERS = written.map(
  ({ name, lines, lesson, puzzles }, n): Chapter => ({
    number: n + 1,
    name: name as ChapterName,
    lesson: lesson.map(puzzleOf),
    lines: lines as Line[],
    numbers: puzzles.map((_, place) => n * IN_A_CHAPTER + place + 1),
  }),
);

export const NUMBERS = CHAPTERS.flatMap(({ numbers }) => numbers);

export const chapterOf = (number: number) =>
  CHAPTERS[Math.floor((number - 1) / IN_A_CHAPTER)] as Chapter;
