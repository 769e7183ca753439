// The part of storage that is in the first load. The rest is fetched only if there is work for it.

import { putAwayEarlier } from "../../backend/savedGames.ts";
import { followDecks } from "../../decks/ownDecks.ts";
import { readText, storedKeys } from "../../platform/storage/local.ts";
import { listener } from "../../platform/voices.ts";
import { listDeclarationsWith } from "../../profile/changes.ts";
import { adoptPlaces } from "../../profile/places.ts";
import { currentProfile } from "../../profile/profiles.ts";

const RELEASED_KEY = /^(children|decks|results|rivals|challenges|sets|practice\.\w+)(@\w+)?$/;

export async function prepareStorage(): Promise<void> {
  listDeclarationsWith(async () => (await import("./declarations.ts")).OF_PROFILE);
  listener.id = () => currentProfile().id;
  const keys = storedKeys().filter((key) => RELEASED_KEY.test(key));
  const hasNicknames = readText("preferences")?.includes('"names"');
  if (keys.length || hasNicknames) await (await import("./upgrade.ts")).upgradeBrowser(keys.sort());
  followDecks();
  adoptPlaces();
  putAwayEarlier();
}
