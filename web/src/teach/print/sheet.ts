// What a teacher chooses for a worksheet, and the addresses that choose it for them.

import type { PrintOrder } from "../../backend/backend.ts";
import { kindOf } from "../../puzzle/kinds.ts";

export type SheetKind = NonNullable<PrintOrder["kind"]>;

export interface Sheet {
  kind: SheetKind;
  /** With 0, the exercises come from a deck, and run from gentle to hard. */
  difficulty: number;
  straight: boolean;
}

export const USUAL_SHEET: Sheet = { kind: "image", difficulty: 0, straight: false };

const ADDRESS = /^(best|target|picture|axes|image|mend|count)(?:\/([1-5]))?(\/straight)?\/?$/;

/** From what follows `#print/`, such as `axes/2/straight`. */
export function sheetAt(detail: string): Sheet | undefined {
  const [, kind, difficulty = 0, straight] = ADDRESS.exec(detail) ?? [];
  if (!kind) return undefined;
  return { kind: kind as SheetKind, difficulty: Number(difficulty), straight: !!straight };
}

/** The game's own cards are not symmetrical, so these kinds get new figures instead. */
export const needsSymmetry = (kind: SheetKind) =>
  kind !== "count" && !!kindOf({ kind }).needsSymmetry;

/** Short enough to copy from a key, and never the last one again. */
export function newSeed(last?: number): number {
  const seed = 1000 + Math.floor(Math.random() * 9000);
  return seed === last ? newSeed(last) : seed;
}
