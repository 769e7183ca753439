// The figures that the teacher's lessons speak of. tests/puzzles/test_lessons.py checks their keys.

import type { Question } from "../../protocol.gen.ts";
import figures from "./figures.json" with { type: "json" };

export type LessonName = keyof typeof figures;

export const FIGURES = figures as Record<LessonName, [Question, ...Question[]]>;

export const LESSON_NAMES = Object.keys(FIGURES) as LessonName[];
