import * as v from "valibot";
import type { Word } from "../words.ts";

export type Owner = "device" | "profile";
/** Stands where a profile's id would, for what the device owns. */
export const DEVICE = "";

/** One owner's values from before there were profiles, by their keys less `miroir.`. Unchecked. */
// biome-ignore lint/suspicious/noExplicitAny: the schema checks whatever `upgrade` makes of these.
export type Released = Record<string, any>;

export interface Declaration<T, O extends Owner> {
  key: string;
  owner: O;
  schema: v.GenericSchema<unknown, T>;
  /**
   * One copy from two, for Load and for joining profiles. Merging the same copy again must change
   * nothing. With no `merge`, the value never leaves this browser.
   */
  merge?: (here: NoInfer<T>, other: NoInfer<T>) => NoInfer<T>;
  /** What Save and Load call it. */
  label?: Word;
  /** Today's value, or list of records, from the released form. Undefined if there is none. */
  upgrade?: (old: Released) => unknown;
}

/** The face that values and records share. A value is a list of one item, or of none. */
export interface Stored<T = unknown> {
  key: string;
  owner: Owner;
  schema: v.GenericSchema<unknown, T>;
  label?: Word;
  /** Whether Save writes it. */
  travels: boolean;
  items(owner: string): Promise<T[]>;
  /** Merges items into the owner's, and gives how many are new or changed. */
  absorb(owner: string, items: T[]): Promise<number>;
  erase(owner: string): Promise<void>;
  /** How many things those items hold, for `label`. */
  count(items: T[]): number;
  /** What is left of an unchecked item without its damaged parts. */
  salvage(item: unknown): { item?: T; isDamaged: boolean };
  /** Unchecked items. Throws if the released form is damaged. */
  upgraded(old: Released): unknown[];
}

/** A device's value is used directly, and a profile's through `of`. */
export type Owned<O extends Owner, Face> = O extends "device"
  ? Face
  : { of(profile: string): Face };

export const owned = <O extends Owner, Face>(owner: O, of: (owner: string) => Face) =>
  (owner === "device" ? of(DEVICE) : { of }) as Owned<O, Face>;

/** The schema of a name from one of Python's lists, to which a later release may add. */
export const named = <T extends string>() => v.string() as unknown as v.GenericSchema<unknown, T>;

export const union = <T>(here: T[], other: T[]) => [...new Set([...here, ...other])];

const inKeyOrder = (_: string, part: unknown) =>
  part && typeof part === "object" && !Array.isArray(part)
    ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
    : part;

export const isSame = (a: unknown, b: unknown) =>
  JSON.stringify(a, inKeyOrder) === JSON.stringify(b, inKeyOrder);
