// The people who play on this device. Whatever is someone's hangs on their id, never on their name.

import * as v from "valibot";
import { LONGEST_NICKNAME } from "../facts.gen.ts";
import { freshId } from "../platform/ids.ts";
import { named, storedValue, union } from "../platform/storage/index.ts";
import { t } from "../platform/words.ts";
import type { PawnStyle } from "../protocol.gen.ts";

export const profileSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  /** Empty until one is given. Show it with `nameOf`. */
  name: v.optional(v.string(), ""),
  /** The ids of profiles that were joined to this one, which unfinished games may still hold. */
  formerIds: v.optional(v.array(v.string())),
  /** Has been through the introduction, skipped it, or played a round without it. */
  introduced: v.optional(v.literal(true)),
  pawn: v.optional(
    v.object({ colour: named<PawnStyle["colour"]>(), shape: named<PawnStyle["shape"]>() }),
  ),
});
export type Profile = v.InferOutput<typeof profileSchema>;

export const storedProfiles = storedValue({
  key: "profiles",
  owner: "device",
  schema: v.object({ list: v.array(profileSchema), current: v.string() }),
  initial: { list: [], current: "" },
});

/** Never empty: the first call makes a profile with no name. */
export function profiles(): [Profile, ...Profile[]] {
  const [first = addProfile(""), ...others] = storedProfiles.get().list;
  return [first, ...others];
}

export const profileById = (id = "") =>
  profiles().find((each) => each.id === id || each.formerIds?.includes(id));
export const currentProfile = () => profileById(storedProfiles.get().current) ?? profiles()[0];
export const chooseProfile = (id: string) => storedProfiles.update({ current: id });

export const nameOf = ({ name }: Profile) => name || t("name.me");

const tidy = (name: string) => name.normalize().trim().replace(/\s+/g, " ");

/** Forgives case and accents. */
export const isSameName = (a: string, b: string) =>
  tidy(a).localeCompare(tidy(b), "en", { sensitivity: "base" }) === 0;

/** Whom a typed name means. Of Léa and Lea, the one who is spelt that way. */
export function findProfile(typed: string): Profile | undefined {
  const alike = profiles().filter(({ name }) => name && isSameName(name, typed));
  return alike.find(({ name }) => name === tidy(typed)) ?? alike[0];
}

const profileNames = () => profiles().flatMap(({ name }) => name || []);

const numbered = (name: string, n: number) =>
  `${[...name].slice(0, LONGEST_NICKNAME - ` ${n}`.length).join("")} ${n}`;

/** A second Tom is "Tom 2". */
export function freeName(name: string, taken = profileNames()): string {
  let free = name;
  for (let n = 2; taken.some((other) => isSameName(other, free)); n++) {
    free = numbered(tidy(name), n);
  }
  return free;
}

/** The names that someone who types "Tom" may have here: "Tom" and "Tom 2". */
export function namesakesOf(typed: string, taken = profileNames()): string[] {
  return taken.filter((name) => {
    const n = Number(/ (\d+)$/.exec(name)?.[1]);
    return isSameName(name, typed) || (n > 1 && isSameName(name, numbered(tidy(typed), n)));
  });
}

/** Always someone new, so try `findProfile` first. The current profile stays current. */
export function addProfile(name: string, rest: Partial<Profile> = {}): Profile {
  const profile = { id: freshId(), ...rest, name: tidy(name) };
  storedProfiles.update({ list: [...storedProfiles.get().list, profile] });
  return profile;
}

function change(id: string, changes: Partial<Profile>): void {
  const list = profiles().map((each) => (each.id === id ? { ...each, ...changes } : each));
  storedProfiles.update({ list });
}

export const renameProfile = (id: string, name: string) => change(id, { name: tidy(name) });
/** For someone who has another id in a saved file, so that Load asks about them only once. */
export const noteFormerId = (id: string, former: string) =>
  change(id, { formerIds: union(profileById(id)?.formerIds ?? [], [former]) });

export const noteIntroduced = (id: string) => change(id, { introduced: true });

export const choosePawn = (id: string, pawn: PawnStyle) => change(id, { pawn });
