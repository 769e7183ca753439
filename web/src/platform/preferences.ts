import * as v from "valibot";
import { RIVALS } from "../facts.gen.ts";
import type { AddRival, Settings } from "../protocol.gen.ts";
import { isSame, named, storedValue } from "./storage/index.ts";

export type DeckName = Exclude<Settings["deck"], "custom">;

const choices = v.object({
  language: v.nullable(v.string()),
  muted: v.boolean(),
  /** Whether the screen lies on the table. Until someone says, a touch screen does. */
  flat: v.nullable(v.boolean()),
  /** Whether every round's mirrors are shown one by one, and not side by side. */
  oneByOne: v.boolean(),
  /** As last chosen for a table. Play follows the ladder, and reads none of these three. */
  rivals: v.array(named<AddRival["rival"]>()),
  deck: named<DeckName>(),
  rounds: v.number(),
});

/** The place on the ladder of each level that could once be chosen. */
const RUNGS: Record<string, number> = { easy: 0, medium: 3, hard: 7, perfect: 7 };

function rivalsLike(levels: string[]) {
  if (isSame(levels, ["easy"])) return [];
  const first = Math.min(RUNGS[levels[0] ?? ""] ?? 0, RIVALS.length - levels.length);
  return RIVALS.slice(first, first + levels.length);
}

const schema = v.pipe(
  v.object({
    ...choices.entries,
    bots: v.optional(v.array(v.string())),
    withPeople: v.nullish(v.pick(choices, ["deck", "rounds"])),
  }),
  v.transform(({ bots, withPeople, ...rest }) => ({
    ...rest,
    ...withPeople,
    rivals: bots ? rivalsLike(bots) : rest.rivals,
  })),
);
export type Preferences = v.InferOutput<typeof schema>;

export const USUAL_PREFERENCES: Preferences = {
  language: null,
  muted: false,
  flat: null,
  oneByOne: false,
  rivals: [],
  deck: "easy",
  rounds: 10,
};

const choicesIn = (all: Preferences) =>
  Object.entries(all).filter(
    ([name, value]) => !isSame(value, Reflect.get(USUAL_PREFERENCES, name)),
  );

export const storedPreferences = storedValue({
  key: "preferences",
  owner: "device",
  schema,
  initial: USUAL_PREFERENCES,
  // A choice that was made in this browser stands.
  merge: (here, other) => ({ ...other, ...Object.fromEntries(choicesIn(here)) }),
  label: "backup.preferences",
  upgrade: (old) => old.preferences,
});

export const preferences = storedPreferences.get;
export const prefer = storedPreferences.update;
export const liesFlat = () => preferences().flat ?? matchMedia("(pointer: coarse)").matches;
