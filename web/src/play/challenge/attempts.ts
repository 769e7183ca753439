// How far each profile has got in each challenge, so that a reload or Back loses nothing.

import * as v from "valibot";
import { type Released, storedRecords, storedValue } from "../../platform/storage/index.ts";
import { currentProfile } from "../../profile/profiles.ts";
import { countSchema, lineSchema, viewSchema } from "../../rules/schemas.ts";

const timing = v.object({ reaction_ms: v.nullable(v.number()), by_lot: v.boolean() });

const schema = v.object({
  /** What follows `#challenge/`. */
  link: v.string(),
  rounds: countSchema,
  moves: v.array(v.nullable(v.intersect([viewSchema, timing]))),
  /** How long the next card has been face up. The pawn stops that clock. */
  lookedMs: countSchema,
  /** By the wall clock. The first page leads back to whatever was played last. */
  playedAt: v.optional(v.number()),
  /** On the next card, while its side is still to be chosen. */
  pawn: v.optional(v.object({ line: lineSchema, end: countSchema })),
});
export type Attempt = v.InferOutput<typeof schema>;

export const isFinished = ({ moves, rounds }: Attempt) => moves.length >= rounds;

const further = (here: Attempt, other: Attempt) =>
  other.moves.length > here.moves.length ? other : here;
const released = (old: Released): Attempt[] => old.challenges?.list ?? [];

/** The latest attempt, then the other unfinished ones. A page that is closing can still write it. */
export const attemptsInHand = storedValue({
  key: "attempts",
  owner: "profile",
  schema: v.object({ list: v.array(schema) }),
  initial: { list: [] },
  merge(here, other) {
    const byLink = new Map(here.list.map((attempt) => [attempt.link, attempt]));
    for (const attempt of other.list) {
      byLink.set(attempt.link, further(byLink.get(attempt.link) ?? attempt, attempt));
    }
    return { list: [...byLink.values()] };
  },
  label: "backup.challenges",
  upgrade: (old) => ({ list: released(old).filter((each, n) => n === 0 || !isFinished(each)) }),
});

export const finishedAttempts = storedRecords({
  key: "challenges",
  owner: "profile",
  schema,
  id: ({ link }) => link,
  merge: further,
  label: "backup.challenges",
  upgrade: (old) => released(old).filter(isFinished),
});

export const attempts = (profile = currentProfile().id) => attemptsInHand.of(profile).get().list;

/** A hook. Undefined until read, and null if the challenge has not been begun. */
export function useAttempt(link: string, profile: string) {
  const finished = finishedAttempts.of(profile).useOne(link);
  return attempts(profile).find((attempt) => attempt.link === link) ?? finished;
}

export function keepAttempt(attempt: Attempt, profile: string): void {
  const others = attempts(profile).filter(
    (each) => each.link !== attempt.link && !isFinished(each),
  );
  attemptsInHand.of(profile).set({ list: [{ ...attempt, playedAt: Date.now() }, ...others] });
  if (isFinished(attempt)) finishedAttempts.of(profile).put(attempt);
}
