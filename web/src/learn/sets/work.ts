// What each profile has done of each set.

import * as v from "valibot";
import { storedRecords } from "../../platform/storage/index.ts";
import { instantSchema, itemSchema } from "../../rules/schemas.ts";

export const firstAnswer = v.object({
  answer: v.array(itemSchema),
  hinted: v.optional(v.boolean()),
});
export type FirstAnswer = v.InferOutput<typeof firstAnswer>;

const schema = v.object({
  /** What follows `#set/`. */
  link: v.string(),
  /** In the set's order, as far as the child has got. */
  answers: v.array(firstAnswer),
  answeredAt: instantSchema,
});
export type Work = v.InferOutput<typeof schema>;

export const setWork = storedRecords({
  key: "sets",
  owner: "profile",
  schema,
  id: ({ link }) => link,
  merge: (here, other) => (other.answers.length > here.answers.length ? other : here),
  label: "backup.sets",
  upgrade: (old) => old.sets?.list,
});

export const beginWork = (profile: string, link: string) =>
  setWork.of(profile).update(link, (work) => work ?? { link, answers: [], answeredAt: Date.now() });

/** Puzzles count from 0. A second answer, here or in another tab, changes nothing. */
export const keepAnswer = (profile: string, link: string, number: number, first: FirstAnswer) =>
  setWork.of(profile).update(link, (work) => {
    const answers = work?.answers ?? [];
    if (answers.length !== number) return undefined;
    return { link, answers: [...answers, first], answeredAt: Date.now() };
  });
