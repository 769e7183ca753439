// A card is its code: five rows of five letters, for the middle of a 7 by 7 grid.

export const COLOURS = ["R", "B", "G", "Y"] as const;
export type Colour = (typeof COLOURS)[number];

/** A place on the 7 by 7 grid, from the top left. */
export type Point = readonly [x: number, y: number];

export interface Ball {
  at: Point;
  colour: Colour;
}

export const PLACES = Array.from({ length: 49 }, (_, n): Point => [n % 7, Math.floor(n / 7)]);

export function balls(card: string): Ball[] {
  return card
    .split("/")
    .flatMap((row, y) =>
      [...row].flatMap((letter, x): Ball[] =>
        letter === "." ? [] : [{ at: [x + 1, y + 1], colour: letter as Colour }],
      ),
    );
}

export function codeOf(balls: Ball[]): string {
  const rows = Array.from({ length: 5 }, () => [..."....."]);
  for (const { at, colour } of balls) rows[at[1] - 1]?.splice(at[0] - 1, 1, colour);
  return rows.map((row) => row.join("")).join("/");
}

export function shuffled(cards: string[]): string[] {
  const lots = cards.map((card) => ({ card, lot: Math.random() }));
  return lots.sort((a, b) => a.lot - b.lot).map(({ card }) => card);
}
