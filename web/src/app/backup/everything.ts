// All that this browser keeps, into one file and out of one.

import { sitterIds } from "../../backend/savedGames.ts";
import { readDecks } from "../../decks/ownDecks.ts";
import { DEVICE } from "../../platform/storage/declaration.ts";
import { retryRefused } from "../../platform/storage/room.ts";
import type { Word } from "../../platform/words.ts";
import { hasAnything, removeProfile } from "../../profile/changes.ts";
import {
  addProfile,
  choosePawn,
  findProfile,
  freeName,
  noteFormerId,
  noteIntroduced,
  type Profile,
  profileById,
  profiles,
  renameProfile,
} from "../../profile/profiles.ts";
import { restoreProfiles } from "./damage.ts";
import { OF_DEVICE, OF_PROFILE, OF_PUPILS } from "./declarations.ts";
import { type Backup, type SavedProfile, toFile } from "./file.ts";
import { addGames, gatherGames } from "./games.ts";

/** How many things there are of each kind, by the word for that kind. It holds no zero. */
export type Contents = Map<Word, number>;

function count(contents: Contents, label: Word | undefined, n: number): void {
  if (label && n > 0) contents.set(label, (contents.get(label) ?? 0) + n);
}

export interface Saved {
  file: Blob;
  contents: Contents;
  /** A server's games whose records it did not give. */
  unfetched: number;
  /** Games kept here that are damaged, and would have kept the file from loading. */
  unread: number;
}

export async function saveEverything({ withClasses = false } = {}): Promise<Saved> {
  await restoreProfiles();
  const { games, unfetched, unread } = await gatherGames();
  const contents: Contents = new Map();
  count(contents, "backup.games", games.length);
  count(contents, "backup.people", profiles().filter(({ name }) => name).length);
  async function valuesOf(owner: string) {
    const values: Backup["values"] = {};
    for (const stored of owner === DEVICE ? OF_DEVICE : OF_PROFILE) {
      if (!stored.travels || (OF_PUPILS.includes(stored) && !withClasses)) continue;
      const items = await stored.items(owner);
      if (items.length) values[stored.key] = items;
      count(contents, stored.label, stored.count(items));
    }
    return values;
  }
  const backup: Backup = { games, values: await valuesOf(DEVICE), profiles: [] };
  for (const profile of profiles()) {
    backup.profiles.push({ ...profile, values: await valuesOf(profile.id) });
  }
  return { file: toFile(backup), contents, unfetched, unread };
}

/** A profile with no name is someone once it has done anything, even begun a game. */
function peopleIn({ profiles, games }: Backup): SavedProfile[] {
  const seated = games.flatMap(sitterIds);
  return profiles.filter(
    ({ id, formerIds = [], name, values }) =>
      name ||
      [id, ...formerIds].some((each) => seated.includes(each)) ||
      Object.values(values).some((items) => items?.length),
  );
}

/** Whether nobody has given a name here, or done anything. */
const isUnused = async () =>
  profiles().length === 1 && !profiles()[0].name && !(await hasAnything(profiles()[0].id));

export interface Question {
  person: SavedProfile;
  /** Those here who may be that person. */
  candidates: Profile[];
}

/** The people in a file who are not known here, yet have no name or that of someone here. */
export async function questionsAbout(backup: Backup): Promise<Question[]> {
  if (await isUnused()) return [];
  return peopleIn(backup).flatMap((person) => {
    if (profileById(person.id)) return [];
    const namesake = findProfile(person.name);
    const candidates = profiles().filter(({ id }) => !person.name || id === namesake?.id);
    return candidates.length ? { person, candidates } : [];
  });
}

/** `whose` gives, by an id in the file, the profile here that was chosen. Gives what was added. */
export async function load(backup: Backup, whose: Record<string, string> = {}): Promise<Contents> {
  await retryRefused();
  const contents: Contents = new Map();
  async function add(owner: string, values: Backup["values"]) {
    for (const stored of owner === DEVICE ? OF_DEVICE : OF_PROFILE) {
      count(contents, stored.label, await stored.absorb(owner, values[stored.key] ?? []));
    }
  }
  const people = peopleIn(backup);
  const namesakes = new Set(Object.keys(whose));
  const placeholder = people.length > 0 && (await isUnused()) ? profiles()[0] : undefined;
  for (const { values, ...person } of people) {
    const known = profileById(whose[person.id] ?? person.id);
    const { id, name, pawn } =
      known ?? addProfile(namesakes.has(person.id) ? freeName(person.name) : person.name, person);
    if (person.name && !known?.name) count(contents, "backup.people", 1);
    if (id !== person.id) noteFormerId(id, person.id);
    if (!name) renameProfile(id, person.name);
    if (!pawn && person.pawn) choosePawn(id, person.pawn);
    if (person.introduced) noteIntroduced(id);
    await add(id, values);
  }
  if (placeholder && !people.some(({ id }) => id === placeholder.id)) {
    await removeProfile(placeholder.id);
  }
  // Decks come first, since a game may need one.
  await add(DEVICE, backup.values);
  await readDecks();
  const { games, further, deckless } = await addGames(backup.games);
  count(contents, "backup.games", games);
  count(contents, "backup.further", further);
  count(contents, "backup.deckless", deckless);
  return contents;
}
