// What each child has done of each set. docs/programmers/formats.md gives the stored form.

import { type Child, storedFor } from "../../profile/children.ts";
import type { Item } from "../../protocol.gen.ts";

export interface FirstAnswer {
  answer: Item[];
  hinted?: boolean;
}

export interface Work {
  /** What follows `#set/`. */
  link: string;
  /** In the set's order, as far as the child has got. */
  answers: FirstAnswer[];
  answeredAt: number;
}

const MOST_KEPT = 100;

const saved = (child: Child) => storedFor(child, "sets", { list: [] as Work[] });

/** The latest first. */
export function allWork(child: Child): Work[] {
  const { list } = saved(child).get();
  const isWork = (work?: Work) => typeof work?.link === "string" && Array.isArray(work.answers);
  return Array.isArray(list) ? list.filter(isWork) : [];
}

export const workOn = (child: Child, link: string): Work =>
  allWork(child).find((work) => work.link === link) ?? {
    link,
    answers: [],
    answeredAt: Date.now(),
  };

export function keepWork(child: Child, work: Work): void {
  const others = allWork(child).filter(({ link }) => link !== work.link);
  saved(child).set({ ...saved(child).get(), list: [work, ...others].slice(0, MOST_KEPT) });
}

/** Puzzles count from 0. A second answer, here or in another tab, changes nothing. */
export function keepAnswer(child: Child, link: string, number: number, first: FirstAnswer): void {
  const work = workOn(child, link);
  if (work.answers.length !== number) return;
  keepWork(child, { ...work, answers: [...work.answers, first], answeredAt: Date.now() });
}
