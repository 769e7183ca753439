/** Doubles with each failure. Part is at random, so that a class does not all come back at once. */
export const backoffMs = (failures: number, firstMs: number, lastMs: number): number =>
  Math.min(firstMs * 2 ** failures, lastMs) * (0.5 + Math.random() / 2);
