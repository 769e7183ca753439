// A set's screens share one address, so that whichever is copied is the set's own link.
// Each has its entry in the browser's history, which Back and a reload then find.

import { device } from "../../platform/signal.ts";

/** `pupil` is a child's id. `trying` is a puzzle, from 0, whose answer will not be kept. */
export function enter(screen: { pupil?: string; trying?: number }): void {
  history.pushState({ ...history.state, ...screen }, "");
  scrollTo(0, 0);
  device.changed();
}

export const leave = () => history.back();
