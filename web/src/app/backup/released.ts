// Before there were profiles, stars were a child's, results a nickname's, and the ladder nobody's.
// This works out who those people were, from a browser's keys or from a version 1 file.

import * as v from "valibot";
import { crc32 } from "../../platform/crc32.ts";
import type { Released } from "../../platform/storage/index.ts";
import { finishedAttempts, isFinished } from "../../play/challenge/attempts.ts";
import { unpack } from "../../play/challenge/link.ts";
import { resultOfRun, withAttempt } from "../../play/challenge/result.ts";
import { isPronoun } from "../../play/players/names.ts";
import { isGoodName } from "../../profile/nickname.ts";
import { isSameName, type Profile, profileSchema } from "../../profile/profiles.ts";

export interface Person extends Profile {
  old: Released;
}

const listOf = (list: unknown): Released[] => (Array.isArray(list) ? list : []);
const isChildsOwn = (key: string) => key.startsWith("practice.") || key === "sets";

/** The values of a child. Only the one marked `first` had no `@` and id at the end of each key. */
function valuesOf(old: Released, { id, first }: Released): Released {
  const own = Object.entries(old).flatMap(([storedAs, value]) => {
    const [key = "", owner] = storedAs.split("@");
    return isChildsOwn(key) && (first ? !owner : owner === id) ? [[key, value]] : [];
  });
  return Object.fromEntries(own);
}

/** `old` is by key. Whoever was playing comes first. */
export function peopleIn(old: Released): Person[] {
  // The same data gives the same ids, so an upgrade that is cut short makes nobody twice.
  const seed = crc32(JSON.stringify(old));
  const people: Person[] = [];
  function add(name: string, id = "", values: Released = {}): Person {
    const person = { id: id || `${seed}${people.length}`, name, old: values };
    people.push(person);
    return person;
  }
  function called(name: string): Person {
    const alike = people.filter((person) => isSameName(person.name, name));
    const isSpeltSo = (person: Person) => person.name.toLowerCase() === name.toLowerCase();
    return alike.find(isSpeltSo) ?? alike[0] ?? add(name);
  }

  const children = listOf(old.children?.list).filter((child) => typeof child?.name === "string");
  for (const child of children) add(child.name, child.id, valuesOf(old, child));
  const unclaimed = children.some(({ first }) => first) ? {} : valuesOf(old, { first: true });
  if (!children.length || Object.values(unclaimed).some(isSomething)) add("", "", unclaimed);

  const nicknames = listOf(old.preferences?.names).map(asName);
  const [only] = people.length === 1 ? people : [];
  if (only && !only.name) only.name = nicknames[0] ?? "";
  // Play seated its player under the first nickname, or as "Me".
  const isPlayer = only && (!nicknames[0] || isSameName(only.name, nicknames[0]));
  const nameless = () => (isPlayer ? only : called(""));
  const player = () => (nicknames[0] ? called(nicknames[0]) : nameless());

  for (const result of listOf(old.results?.list)) {
    // A result with no players is passed on as it is, so that it is found to be damaged.
    for (const showing of Array.isArray(result?.players) ? result.players : [{}]) {
      const name = asName(showing?.name);
      const { old: own } = name ? called(name) : nameless();
      own.results ??= [];
      own.results.push({ ...result, ...showing });
    }
  }
  for (const name of nicknames) if (name) called(name);
  listOf(old.preferences?.pawns).forEach((pawn, place) => {
    const person = place === 0 ? player() : nicknames[place] && called(nicknames[place]);
    const read = v.safeParse(profileSchema.entries.pawn, pawn);
    if (person && read.success) person.pawn = read.output;
  });
  if (isSomething(old.challenges)) player().old.challenges = old.challenges;
  for (const attempt of listOf(old.challenges?.list)) listChallenge(attempt, player(), people);

  const current = people[children.findIndex(({ id }) => id === old.children?.current)];
  const playing = current ?? (children.length ? (people[0] as Person) : player());
  if (isSomething(old.rivals)) {
    // Any of these may have climbed the ladder, and none of them may lose a rung.
    const climbers = [player(), playing, ...people.filter(({ name }) => !name)];
    for (const climber of climbers) climber.old.rivals = old.rivals;
  }
  // The example was shown once to the whole device.
  if (old.preferences?.sawExample) for (const person of people) person.introduced = true;
  return [playing, ...people.filter((person) => person !== playing)];
}

/** A finished challenge is opened from its result, which had no link, or waited for the reply. */
function listChallenge(attempt: unknown, player: Person, people: Person[]): void {
  const { item } = finishedAttempts.salvage(attempt);
  const challenge = item && isFinished(item) ? unpack(item.link) : "damaged";
  if (!item || typeof challenge === "string") return;
  const result = resultOfRun(withAttempt(challenge, item, player), challenge.runs.length);
  const kept = people.flatMap(({ old }) => listOf(old.results)).find(({ id }) => id === result.id);
  if (kept) kept.challenge = result.challenge;
  else if (!challenge.runs.length) player.old.results = [...listOf(player.old.results), result];
}

const asName = (name: unknown) =>
  typeof name === "string" && isGoodName(name) && !isPronoun(name) ? name.trim() : "";

/** Removing a child left `{}` under each key, and some lists were stored empty. */
const isSomething = (value: unknown) =>
  Object.values(value ?? {}).some((part) => !Array.isArray(part) || part.length > 0);
