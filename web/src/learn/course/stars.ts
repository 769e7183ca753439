// What an answer earns in the course, and where to go next.

import { type Chapter, chapterOf, NUMBERS } from "./course.ts";

export const MOST_STARS = 3;

export interface Standing {
  /** By puzzle's number. One that is not solved has no entry. */
  stars: Record<string, number>;
  /** The puzzle that was last solved or given up, or 0. */
  last: number;
  /** By puzzle's number: the stars lost since it was last solved. */
  lost?: Record<string, number>;
}

/** Each wrong answer and each hint costs a star, but a solved puzzle keeps one. */
export function withLoss(standing: Standing, number: number, cost = 1): Standing {
  const total = Math.min((standing.lost?.[number] ?? 0) + cost, MOST_STARS - 1);
  return { ...standing, lost: { ...standing.lost, [number]: total } };
}

export const withShown = (standing: Standing, number: number): Standing => ({
  ...withLoss(standing, number, MOST_STARS),
  last: number,
});

/** Stars are never taken away, and the next visit starts afresh. */
export function withSolved(standing: Standing, number: number): Standing {
  const { [number]: cost = 0, ...lost } = standing.lost ?? {};
  const best = Math.max(MOST_STARS - cost, standing.stars[number] ?? 0);
  return { ...standing, stars: { ...standing.stars, [number]: best }, last: number, lost };
}

export const starsIn = ({ stars }: Standing, numbers: number[]) =>
  numbers.reduce((sum, number) => sum + (stars[number] ?? 0), 0);

export const unsolved = ({ stars }: Standing, numbers: number[]) =>
  numbers.filter((number) => !stars[number]);

/** The next unsolved puzzle. One that was given up waits until the end, so nobody is stuck. */
export function due(standing: Standing): number | undefined {
  const open = unsolved(standing, NUMBERS);
  return open.find((number) => number > standing.last) ?? open[0];
}

export const puzzleAddress = (number: number) => `#practise/course/${number}`;
export const lessonAddress = ({ number }: Chapter) => `#practise/lesson/${number}`;
export const summaryAddress = ({ number }: Chapter) => `#practise/chapter/${number}`;
export const ENDING = "#practise/end";

/** A chapter that is not begun opens on its lesson. */
export function nextAddress(standing: Standing): string {
  const number = due(standing);
  if (!number) return ENDING;
  const chapter = chapterOf(number);
  const isNew = number === chapter.numbers[0] && !starsIn(standing, chapter.numbers);
  return isNew ? lessonAddress(chapter) : puzzleAddress(number);
}
