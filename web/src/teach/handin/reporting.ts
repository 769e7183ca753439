// What collected results ask of Python, and the piece that their report leads to. No DOM.

import { type PuzzleSet, unpack } from "../../learn/sets/link.ts";
import { freshId } from "../../platform/ids.ts";
import type { ClassReport, HandedIn } from "../../protocol.gen.ts";
import type { Piece } from "../desk/pieces.ts";
import { missedQuestions } from "../report/next.ts";
import type { Pupil } from "./results.ts";

export const questionsOf = (set: string) => (unpack(set) as PuzzleSet).questions ?? [];

export function handedIn(set: string, title: string, pupils: Pupil[]): HandedIn {
  return {
    title,
    questions: questionsOf(set),
    pupils: pupils.map(({ name, answers }, index) => ({
      pupil: index + 1,
      name,
      answers: answers.map(({ answer, hinted = false }) => ({ answer, hint: hinted })),
    })),
  } as HandedIn;
}

export function pieceAgain({ chosen }: Piece, report: ClassReport, title: string): Piece {
  const questions = missedQuestions(report);
  return {
    id: freshId(),
    title,
    questions,
    chosen: { ...chosen, count: questions.length },
    links: [],
    classes: [],
    changedAt: Date.now(),
  };
}
