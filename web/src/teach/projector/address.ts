// Where the projector is among its puzzles, as the end of an address: `…/grid/marks/at=3`.

export interface Place {
  /** The puzzle on show, from 1. */
  at: number;
  grid: boolean;
  marks: boolean;
}

const PLACE = /^(grid|marks|at=[1-9]\d*)$/;

/** Parts an address's detail into the place, and the `source` that says which puzzles these are. */
export function readPlace(detail: string): { source: string; place: Place } {
  const parts = detail.split("/").filter(Boolean);
  const own = parts.filter((part) => PLACE.test(part));
  const at = Number(own.find((part) => part.startsWith("at="))?.slice("at=".length) ?? 1);
  return {
    source: parts.filter((part) => !PLACE.test(part)).join("/"),
    place: { at, grid: own.includes("grid"), marks: own.includes("marks") },
  };
}

export const withPlace = (source: string, { at, grid, marks }: Place) =>
  [source, grid && "grid", marks && "marks", at > 1 && `at=${at}`].filter(Boolean).join("/");
