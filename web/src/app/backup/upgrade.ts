// Moves what earlier releases left in this browser into today's values. Safe to repeat.

import * as v from "valibot";
import { storedDecks } from "../../decks/ownDecks.ts";
import { storedPreferences } from "../../platform/preferences.ts";
import { DEVICE } from "../../platform/storage/declaration.ts";
import { isAllStored, type Released, type Stored } from "../../platform/storage/index.ts";
import { readText, setAside, writeText } from "../../platform/storage/local.ts";
import { addProfile, chooseProfile, storedProfiles } from "../../profile/profiles.ts";
import { OF_PROFILE } from "./declarations.ts";
import { peopleIn } from "./released.ts";

/** `keys` are those that today's page no longer uses. */
export async function upgradeBrowser(keys: string[]): Promise<void> {
  const texts = new Map([...keys, "preferences"].map((key) => [key, readText(key) ?? "{}"]));
  const old: Released = {};
  let isWhole = true;
  for (const [key, text] of texts) {
    try {
      old[key] = v.parse(releasedValue, JSON.parse(text));
    } catch {
      setAside(key, text);
    }
  }
  async function upgrade(stored: Stored, owner: string, values: Released) {
    const { items, isDamaged } = readable(stored, values);
    await stored.absorb(owner, items);
    if (isDamaged) isWhole = false;
  }
  await upgrade(storedDecks, DEVICE, old);
  const isFirstTime = !storedProfiles.get().list.length;
  for (const { old: own, ...person } of peopleIn(old)) {
    if (!isFirstTime && !person.name && !Object.keys(own).length) continue;
    const known = storedProfiles.get().list;
    const { id } =
      known.find(({ id }) => id === person.id) ??
      // A tab of the earlier release may have gone on writing, after the first upgrade.
      (isFirstTime ? undefined : known.find(({ name }) => name === person.name)) ??
      addProfile(person.name, person);
    if (!storedProfiles.get().current) chooseProfile(id);
    for (const stored of OF_PROFILE) await upgrade(stored, id, own);
  }
  if (!isWhole) setAside("released", JSON.stringify(old));
  if (!isAllStored()) return;
  for (const key of keys) writeText(key, null);
  // Its names and pawns are now the profiles'.
  if (old.preferences?.names) writeText("preferences", JSON.stringify(storedPreferences.get()));
}

const releasedValue = v.looseObject({ list: v.optional(v.array(v.unknown())) });

function readable(stored: Stored, old: Released) {
  try {
    const read = stored.upgraded(old).map((item) => stored.salvage(item));
    return {
      items: read.flatMap(({ item }) => item ?? []),
      isDamaged: read.some(({ isDamaged }) => isDamaged),
    };
  } catch {
    return { items: [], isDamaged: true };
  }
}
