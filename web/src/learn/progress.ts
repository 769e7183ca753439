// What practice keeps for each child. docs/programmers/formats.md lists it.

import { storedPerChild } from "../profile/children.ts";
import type { Kind } from "../rules/marking.ts";
import type { Standing } from "./course/stars.ts";
import type { Days } from "./daily/days.ts";
import type { Climb } from "./endless/ladder.ts";

export const courseProgress = storedPerChild<Standing>("practice.course", { stars: {}, last: 0 });
export const endlessProgress = storedPerChild("practice.endless", {
  level: 1,
  solved: {} as Partial<Record<Kind, number>>,
});
export const lineProgress = storedPerChild<Climb>("practice.line", { rung: 0, run: 0, solved: 0 });
export const sprintProgress = storedPerChild("practice.sprint", { best: 0 });
export const dailyProgress = storedPerChild("practice.daily", { days: {} as Days });

// Only earlier releases write it: up to three stars, one a right answer, for each of six steps.
const imageProgress = storedPerChild("practice.image", { stars: [] as number[] });
const LEVEL_OF_STEP = [1, 1, 3, 3, 4, 5];

export function solvedOf(kind: Kind): number {
  const earlier = kind === "image" ? imageProgress.get().stars : [];
  return earlier.reduce((sum, n) => sum + n, endlessProgress.get().solved[kind] ?? 0);
}

/** The level of the first step that lacks a star, or else the top one. */
export function imageLevel(): number {
  const { stars } = imageProgress.get();
  return LEVEL_OF_STEP.find((_, step) => (stars[step] ?? 0) < 3) ?? 5;
}
