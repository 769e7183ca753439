// How far the teacher has got with one card, and where a step leads from there.

import { STEP } from "../../card/steps.ts";
import type { View } from "../../rules/mirror.ts";

/** One line on its way to its total. With no line, the card is bare. */
export interface Showing extends Partial<View> {
  step: number;
  best?: boolean;
}

export interface Progress {
  showing: Showing;
  /** The lines that were left once the class had seen their total. */
  tried: (Showing & View)[];
}

export const BARE: Showing = { step: STEP.card };
export const UNTOUCHED: Progress = { showing: BARE, tried: [] };

/** Leaves what is showing for something else. */
export function turnTo({ showing, tried }: Progress, next: Showing): Progress {
  const { line, facing, step } = showing;
  if (!line || !facing || step < STEP.total) return { showing: next, tried };
  const others = tried.filter((other) => other.line !== line || other.facing !== facing);
  return { showing: next, tried: [...others, { ...showing, line, facing }] };
}

/** Undefined where the card has no step left: when it is bare, or after the best line's total. */
export function stepForward(progress: Progress): Progress | undefined {
  const { showing } = progress;
  if (!showing.line) return undefined;
  if (!showing.facing) return progress;
  if (showing.step < STEP.total)
    return { ...progress, showing: { ...showing, step: showing.step + 1 } };
  return showing.best ? undefined : turnTo(progress, BARE);
}

/** Undefined where there is nothing left to take back. */
export function stepBack({ showing, tried }: Progress): Progress | undefined {
  if (showing.step) return { tried, showing: { ...showing, step: showing.step - 1 } };
  if (showing.line) return { tried, showing: BARE };
  const last = tried[tried.length - 1];
  return last && { showing: last, tried: tried.slice(0, -1) };
}
