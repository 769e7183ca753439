// Which control an arrow on a remote leads to.

export type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** For each arrow, a box turned so that the arrow points from its `left` to its `right`. */
const TURNS: Record<string, (box: Box) => Box> = {
  ArrowRight: (box) => box,
  ArrowLeft: ({ left, right, top, bottom }) => ({ left: -right, right: -left, top, bottom }),
  ArrowDown: (box) => ({ left: box.top, right: box.bottom, top: box.left, bottom: box.right }),
  ArrowUp: (box) => ({ left: -box.bottom, right: -box.top, top: box.left, bottom: box.right }),
};

/** A step aside costs this many steps ahead. */
const ASIDE = 2;

export const isArrow = (key: string) => key in TURNS;

/** The index of the box that `arrow` leads to from `start`, or -1 if none lies that way. */
export function nearest(start: Box, arrow: string, boxes: Box[]): number {
  const turn = TURNS[arrow];
  if (!turn) return -1;
  const from = turn(start);
  const costs = boxes.map(turn).map((to) => {
    // Neighbours may overlap by a fraction of a pixel.
    const ahead = to.left - from.right + 1;
    const aside = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
    const offCentre = Math.abs(to.top + to.bottom - from.top - from.bottom);
    return ahead < 0 ? Infinity : ahead + ASIDE * aside + offCentre / 100;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
