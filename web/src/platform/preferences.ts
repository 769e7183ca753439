import type { AddBot, PawnStyle, Settings } from "../protocol.gen.ts";
import { stored } from "./stored.ts";

export type Level = AddBot["level"];
export const LEVELS: Level[] = ["easy", "medium", "hard", "perfect"];
export type DeckName = Exclude<Settings["deck"], "custom">;

export const USUAL_ROUNDS = 10;

export interface Preferences {
  language: string | null;
  muted: boolean;
  /** Whether the screen lies on the table. Until someone says, a touch screen does. */
  flat: boolean | null;
  /** Whether every round's mirrors are shown one by one, and not side by side. */
  oneByOne: boolean;
  sawExample: boolean;
  offeredTutorial: boolean;
  names: string[];
  /** Like `names`, in the order in which people sit down at this screen. */
  pawns?: PawnStyle[];
  /** Whether Play offers the next rival, rather than `bots`. Until someone says, see `isOnLadder`. */
  ladder?: boolean;
  bots: Level[];
  /** For Play, on the first page. */
  deck: DeckName;
  rounds: number;
  /** For tables with other people. Until one is opened, the same as for Play. */
  withPeople: { deck: DeckName; rounds: number } | null;
}

export const USUAL_PREFERENCES: Preferences = {
  language: null,
  muted: false,
  flat: null,
  oneByOne: false,
  sawExample: false,
  offeredTutorial: false,
  names: [],
  bots: ["easy"],
  deck: "easy",
  rounds: USUAL_ROUNDS,
  withPeople: null,
};

const saved = stored("preferences", USUAL_PREFERENCES);

export const preferences = saved.get;
export const prefer = (changes: Partial<Preferences>) => saved.set({ ...saved.get(), ...changes });
export const liesFlat = () => preferences().flat ?? matchMedia("(pointer: coarse)").matches;
