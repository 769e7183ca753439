// Joining and removing profiles, with all that they own.

import { listedGames, sitterIds } from "../backend/savedGames.ts";
import { isAllStored } from "../platform/storage/index.ts";
import { declarations } from "./owned.ts";
import { forgetPlacesOf, givePlaces, placesOf } from "./places.ts";
import { currentProfile, type Profile, profiles, storedProfiles } from "./profiles.ts";

/** Erases what they own too. */
export async function removeProfile(id: string): Promise<void> {
  for (const stored of await declarations()) await stored.erase(id);
  forgetPlacesOf(id);
  storedProfiles.update({ list: profiles().filter((profile) => profile.id !== id) });
}

/** Gives all that `leaving` owns to `staying`. Both stay if the browser has no room for the copy. */
export async function joinProfiles(leaving: Profile, staying: Profile): Promise<void> {
  for (const stored of await declarations()) {
    await stored.absorb(staying.id, await stored.items(leaving.id));
  }
  if (!isAllStored()) return;
  givePlaces(placesOf(leaving.id), staying.id);
  const formerIds = [leaving.id, ...(leaving.formerIds ?? []), ...(staying.formerIds ?? [])];
  const joined = { ...leaving, ...staying, name: staying.name || leaving.name, formerIds };
  storedProfiles.set({
    list: profiles().map((profile) => (profile.id === staying.id ? joined : profile)),
    current: currentProfile().id === leaving.id ? staying.id : currentProfile().id,
  });
  await removeProfile(leaving.id);
}

/** Whether anything has been credited to them, or will be when a game in progress ends. */
export async function hasAnything(id: string): Promise<boolean> {
  const playing = listedGames().filter(({ phase }) => phase === "playing");
  if (placesOf(id).length || playing.flatMap(sitterIds).includes(id)) return true;
  const owned = await Promise.all((await declarations()).map((stored) => stored.items(id)));
  return owned.some((items) => items.length > 0);
}
