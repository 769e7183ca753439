// The daily card's calendar. A day is its date, so no length of day is ever assumed.

import type { View } from "../../rules/mirror.ts";

export const TRIES = 3;
/** The calendar goes back no further. */
export const FIRST_DATE = "2026-01-01";

export interface Day {
  tries: View[];
  solved: boolean;
  /** It was played too late to count for the streak. */
  late?: boolean;
}

/** By date, written YYYY-MM-DD. */
export type Days = Record<string, Day>;

export const dayOn = (days: Days, date: string): Day => days[date] ?? { tries: [], solved: false };
export const isOver = ({ tries, solved }: Day) => solved || tries.length >= TRIES;
const hasTried = ({ tries }: Day, { line, facing }: View) =>
  tries.some((tried) => tried.line === line && tried.facing === facing);

const written = (utc: number) => new Date(utc).toISOString().slice(0, 10);
const dayBefore = (date: string) => written(Date.parse(date) - 86_400_000);

/** The date where the player is. */
export const dateOf = (now: Date) =>
  written(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

export const isDate = (text: string) => new Date(text).toJSON()?.slice(0, 10) === text;

/** A month is written YYYY-MM. */
export const datesIn = (month: string) =>
  Array.from({ length: 31 }, (_, n) => `${month}-${`${n + 1}`.padStart(2, "0")}`).filter(isDate);

export function monthAfter(month: string, months: number): string {
  const first = new Date(month);
  return written(first.setUTCMonth(first.getUTCMonth() + months)).slice(0, 7);
}

export function withTry(days: Days, date: string, view: View, solved: boolean, today = date): Days {
  const day = dayOn(days, date);
  if (isOver(day) || hasTried(day, view)) return days;
  const late = !mayStayOpen(date, today) && { late: true };
  return { ...days, [date]: { ...day, tries: [...day.tries, view], solved, ...late } };
}

export const mayStayOpen = (date: string, today: string) =>
  [today, dayBefore(today)].includes(date);

const isHalfPlayed = (day: Day) => day.tries.length > 0 && !isOver(day);

/** Yesterday, if its card was left half played. It still counts if it is finished today. */
export const unfinishedDate = (days: Days, today: string) =>
  isHalfPlayed(dayOn(days, dayBefore(today))) ? dayBefore(today) : undefined;

/** A card that is half played comes first, and today's before yesterday's. */
export const dateDue = (days: Days, today: string) =>
  isHalfPlayed(dayOn(days, today)) ? today : (unfinishedDate(days, today) ?? today);

/** Days played to the end in a row. Today, and a half-played yesterday, do not break it yet. */
export function streak(days: Days, today: string): number {
  const counts = (date: string) => isOver(dayOn(days, date)) && !dayOn(days, date).late;
  let length = counts(today) ? 1 : 0;
  let date = dayBefore(unfinishedDate(days, today) ?? today);
  for (; counts(date); date = dayBefore(date)) length++;
  return length;
}

export const outcomes = ({ tries, solved }: Day) =>
  Array.from({ length: TRIES }, (_, n) => {
    if (n >= tries.length) return "spare";
    return solved && n === tries.length - 1 ? "solved" : "missed";
  });

const EMOJI = { spare: "⬜", solved: "✅", missed: "❌" };

/** Says how many tries it took, and nothing of lines, sides or points. */
export const marks = (day: Day) =>
  outcomes(day)
    .map((outcome) => EMOJI[outcome])
    .join("");
