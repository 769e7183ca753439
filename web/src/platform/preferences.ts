import * as v from "valibot";
import type { AddBot, Settings } from "../protocol.gen.ts";
import { isSame, named, storedValue } from "./storage/index.ts";

export type Level = AddBot["level"];
export const LEVELS: Level[] = ["easy", "medium", "hard", "perfect"];
export type DeckName = Exclude<Settings["deck"], "custom">;

export const USUAL_ROUNDS = 10;

const schema = v.object({
  language: v.nullable(v.string()),
  muted: v.boolean(),
  /** Whether the screen lies on the table. Until someone says, a touch screen does. */
  flat: v.nullable(v.boolean()),
  /** Whether every round's mirrors are shown one by one, and not side by side. */
  oneByOne: v.boolean(),
  sawExample: v.boolean(),
  offeredTutorial: v.boolean(),
  /** Whether Play offers the next rival, rather than `bots`. Until someone says, see `isOnLadder`. */
  ladder: v.optional(v.boolean()),
  bots: v.array(named<Level>()),
  /** For Play, on the first page. */
  deck: named<DeckName>(),
  rounds: v.number(),
  /** For tables with other people. Null means the deck and rounds of Play. */
  withPeople: v.nullable(v.object({ deck: named<DeckName>(), rounds: v.number() })),
});
export type Preferences = v.InferOutput<typeof schema>;

export const USUAL_PREFERENCES: Preferences = {
  language: null,
  muted: false,
  flat: null,
  oneByOne: false,
  sawExample: false,
  offeredTutorial: false,
  bots: ["easy"],
  deck: "easy",
  rounds: USUAL_ROUNDS,
  withPeople: null,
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
