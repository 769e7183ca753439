// What each player has in hand, kept through a reload. A slot names one run, such as `course/37`.

import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { KINDS } from "../facts.gen.ts";
import { named, storedValue } from "../platform/storage/index.ts";
import type { Puzzle } from "../protocol.gen.ts";
import { cardSchema, itemSchema } from "../rules/schemas.ts";
import { type Attempt, isFinished, type Run, runOf, UNTRIED, withAttempt } from "./run.ts";

const items = v.array(itemSchema);

const attemptSchema = v.object({
  answers: v.array(items),
  hints: v.number(),
  drafts: v.array(v.looseObject({ items })),
  explained: v.optional(items),
  end: v.optional(named<NonNullable<Attempt["end"]>>()),
});

const puzzleSchema = v.looseObject({
  kind: v.picklist(KINDS),
  level: v.number(),
  card: cardSchema,
  answer: items,
  mistakes: v.array(v.looseObject({ name: v.string(), answer: items })),
}) as v.GenericSchema<unknown, Puzzle>;

const runSchema: v.GenericSchema<unknown, Run> = v.object({
  puzzles: v.array(puzzleSchema),
  attempts: v.array(attemptSchema),
  endsAt: v.optional(v.number()),
  toBeat: v.optional(v.number()),
});

export const runsInHand = storedValue({
  key: "inHand",
  owner: "profile",
  schema: v.record(v.string(), runSchema),
  initial: {},
});

export const runIn = (profile: string, slot: string) => runsInHand.of(profile).get()[slot];

export function forgetRuns(profile: string, isDone: (slot: string, run: Run) => boolean): void {
  const all = Object.entries(runsInHand.of(profile).get());
  runsInHand.of(profile).set(Object.fromEntries(all.filter((entry) => !isDone(...entry))));
}

/** The attempt at one puzzle, and where it is kept. */
export interface Hand {
  attempt: Attempt;
  keep(attempt: Attempt): void;
}

/** A run is forgotten when its screen is left, if it `isDone`. */
export function useRun(profile: string, slot: string, isDone = isFinished) {
  useEffect(() => () => forgetRuns(profile, (each, run) => each === slot && isDone(run)), [slot]);
  const run = runIn(profile, slot);
  const setRun = (run: Run) => runsInHand.of(profile).update({ [slot]: run });
  const hand: Hand = {
    attempt: run?.attempts.at(-1) ?? UNTRIED,
    keep: (attempt) => setRun(withAttempt(run ?? runOf([]), attempt)),
  };
  return { run, setRun, hand, forget: () => forgetRuns(profile, (each) => each === slot) };
}

/** For one puzzle that the slot itself names, so that only the attempt is stored. */
export const useOnePuzzle = (profile: string, slot: string) =>
  useRun(profile, slot, ({ attempts }) => !!attempts[0]?.end);
