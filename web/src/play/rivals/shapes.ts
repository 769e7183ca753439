// A face is 64 units wide, with its middle at 0, 0. Only its right half need be drawn: every shape
// is mirrored.

/** A path and its colour. With a width it is a line, and otherwise filled. */
export type Shape = [path: string, colour: string, width?: number];

export const INK = "#2a2230";
export const WHITE = "#fff";

export const oval = (x: number, y: number, wide: number, high = wide) =>
  `M${x - wide} ${y}a${wide} ${high} 0 1 0 ${2 * wide} 0a${wide} ${high} 0 1 0 ${-2 * wide} 0`;

export const eye = (x: number, y: number, size: number): Shape[] => [
  [oval(x, y, size, size * 1.15), INK],
  [oval(x - size / 4, y - size / 2.5, size / 2.8), WHITE],
];

/** Apart from the other faces, since a newcomer's first page shows it. */
export const BRUNO: Shape[] = [
  [oval(0, 0, 32), "#ffe3a1"],
  [oval(16, -16, 8) + oval(0, 3, 23, 21), "#9c6238"],
  [oval(17, -17, 4) + oval(0, 11, 11, 9), "#f0cda0"],
  ...eye(9, -2, 2.8),
  [oval(0, 7, 4.2, 3), INK],
  ["M0 9v3q3 4 6 0", INK, 1.6],
  ["M-13-15q13-8 26 0q0 4-3 3t-3 2q-2 3-4-1q-3-3-6 0z", "#f9b91f"],
];
