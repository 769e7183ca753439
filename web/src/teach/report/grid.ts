// What the grid of pupils and puzzles shows, from the teacher's roster or from the report. No DOM.

import type { ClassReport, Item, ReportedPupil, RosterRow } from "../../protocol.gen.ts";
import type { MistakeName } from "../../rules/marking.ts";

/**
 * `given` is an answer that is not marked, or whose mark is hidden.
 * `skipped` is no answer, to a puzzle that the teacher skipped.
 */
export type Result = "right" | "wrong" | "given" | "none" | "skipped";

export interface Cell {
  result: Result;
  answer?: Item[] | null;
  mistake?: MistakeName | null;
  /** The pupil took a hint first. */
  hint?: boolean;
}

export interface GridRow {
  pupil: number;
  name: string;
  /** One for each column. */
  cells: Cell[];
  needsHelp?: boolean;
}

/** A pupil's answer to a puzzle; or, with only one of them, a whole row or column. */
export interface Place {
  pupil?: number;
  number?: number;
}

const RESULTS: Record<string, Result> = { r: "right", w: "wrong", a: "given", ".": "none" };

/** A teacher looks for a child by name, and "Léa 10" comes after "Léa 2". */
export function byName<T extends { name: string }>(pupils: T[], locale: string): T[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return [...pupils].sort((a, b) => compare(a.name, b.name));
}

export function liveRow({ pupil, name, marks }: RosterRow, marked: boolean): GridRow {
  const letters = marked ? marks : marks.replace(/[rw]/g, "a");
  return { pupil, name, cells: [...letters].map((mark) => ({ result: RESULTS[mark] ?? "none" })) };
}

/** The numbers of the puzzles that the class was shown. */
export const asked = ({ outcomes }: ClassReport) =>
  outcomes.filter(({ status }) => status !== "not_asked").map(({ number }) => number);

/** Why a puzzle that the class was shown counts for nothing, if so. */
export function whyNotCounted({ outcomes }: ClassReport, number: number) {
  const status = outcomes[number - 1]?.status;
  return status === "skipped" || status === "asking" ? status : undefined;
}

export function cellOf({ outcomes }: ClassReport, pupil: ReportedPupil, number: number): Cell {
  const { answer, right, mistake, hint } = pupil.answers[number - 1] ?? {};
  const status = outcomes[number - 1]?.status;
  if (!answer) return { result: status === "skipped" ? "skipped" : "none" };
  if (status !== "marked") return { result: "given", answer };
  return { result: right ? "right" : "wrong", answer, mistake, ...(hint && { hint }) };
}

/** Only a set has hints. */
export const hasHints = ({ pupils }: ClassReport) =>
  pupils.some(({ answers }) => answers.some(({ hint }) => hint));

export function reportRows(report: ClassReport, locale: string): GridRow[] {
  const numbers = asked(report);
  return byName(report.pupils, locale).map((pupil) => ({
    pupil: pupil.pupil,
    name: pupil.name,
    cells: numbers.map((number) => cellOf(report, pupil, number)),
    needsHelp: report.needs_help.includes(pupil.pupil),
  }));
}

export function countOf(cells: (Cell | undefined)[]): Record<Result, number> {
  const counts = { right: 0, wrong: 0, given: 0, none: 0, skipped: 0 };
  for (const cell of cells) counts[cell?.result ?? "none"]++;
  return counts;
}

/** The known mistakes in the grid, commonest first. Each is drawn as its letter: A, B, C… */
export function lettered(rows: GridRow[]): Map<MistakeName, string> {
  const times = new Map<MistakeName, number>();
  for (const { mistake } of rows.flatMap(({ cells }) => cells)) {
    if (mistake) times.set(mistake, (times.get(mistake) ?? 0) + 1);
  }
  const inOrder = [...times].sort((a, b) => b[1] - a[1]);
  return new Map(inOrder.map(([name], place) => [name, String.fromCharCode(65 + place)]));
}
