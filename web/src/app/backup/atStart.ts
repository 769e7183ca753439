// The part of storage that is in the first load. The rest is fetched only if there is work for it.

import { joinedClasses } from "../../backend/savedClasses.ts";
import { putAwayEarlier } from "../../backend/savedGames.ts";
import { followDecks } from "../../decks/ownDecks.ts";
import { readText, storedKeys } from "../../platform/storage/local.ts";
import { listener } from "../../platform/voices.ts";
import { listDeclarationsWith } from "../../profile/owned.ts";
import { currentProfile, profileById, storedProfiles } from "../../profile/profiles.ts";

const RELEASED_KEY = /^(children|decks|results|rivals|challenges|sets|practice\.\w+)(@\w+)?$/;

export const ownersOfValues = () =>
  storedKeys().flatMap((key) => (RELEASED_KEY.test(key) ? [] : (/^\w+@(.+)/.exec(key)?.[1] ?? [])));

const hasOrphans = () => ownersOfValues().some((owner) => !profileById(owner));

function isListDamaged(): boolean {
  // Reading is what sets a damaged list aside.
  storedProfiles.get();
  return storedKeys().some((key) => key.startsWith("damaged.profiles"));
}

export async function prepareStorage(): Promise<void> {
  listDeclarationsWith(async () => (await import("./declarations.ts")).OF_PROFILE);
  listener.id = () => currentProfile().id;
  const keys = storedKeys().filter((key) => RELEASED_KEY.test(key));
  const hasNicknames = readText("preferences")?.includes('"names"');
  if (keys.length || hasNicknames) await (await import("./upgrade.ts")).upgradeBrowser(keys.sort());
  if (hasOrphans() || isListDamaged()) await (await import("./damage.ts")).restoreProfiles();
  followDecks();
  if (joinedClasses.get().list.some(({ profile }) => !profileById(profile))) {
    (await import("../../profile/places.ts")).adoptPlaces();
  }
  putAwayEarlier();
}
