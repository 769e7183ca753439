// What damage to this browser's storage leaves behind: things with no owner, and things set aside.

import { joinedClasses } from "../../backend/savedClasses.ts";
import { savedGames } from "../../backend/savedGames.ts";
import { readText, storedKeys } from "../../platform/storage/local.ts";
import { shelves } from "../../platform/storage/shelves.ts";
import { isPronoun } from "../../play/players/names.ts";
import { hasAnything, removeProfile } from "../../profile/changes.ts";
import { addProfile, freeName, profileById, profiles } from "../../profile/profiles.ts";
import { ownersOfValues } from "./atStart.ts";

const isSetAside = (key: string) => key.startsWith("damaged.");

export async function hasSetAside(): Promise<boolean> {
  return storedKeys().some(isSetAside) || (await shelves()).some(({ key }) => isSetAside(key));
}

/** Whatever is stored for a profile that the list has lost brings that profile back. */
export async function restoreProfiles(): Promise<void> {
  const owners = [
    ...ownersOfValues(),
    ...joinedClasses.get().list.map(({ profile }) => profile),
    ...(await shelves()).flatMap(({ key, owner }) => (isSetAside(key) ? [] : owner)),
  ];
  const [first, second] = profiles();
  for (const id of owners) {
    if (!id || profileById(id)) continue;
    addProfile(freeName(nameInDamagedList(id) ?? nameAtTable(id) ?? ""), { id });
  }
  // An emptied list is given a nameless profile, which would be current in place of the real ones.
  const mayBeStandIn = !first.name && !second && profiles().length > 1;
  if (mayBeStandIn && !(await hasAnything(first.id))) await removeProfile(first.id);
}

/** The copy may be cut short, so it is searched as text. */
function nameInDamagedList(id: string): string | undefined {
  const copies = storedKeys().filter((key) => key.startsWith("damaged.profiles."));
  const entries = copies.flatMap((key) => readText(key)?.split('"id":') ?? []);
  const own = entries.filter((entry) => entry.startsWith(`"${id}"`));
  return /"name":"([^"\\]+)"/.exec(own.join())?.[1];
}

function nameAtTable(id: string): string | undefined {
  const used = savedGames().flatMap(({ sitters = {}, names, seats = [] }) =>
    Object.values(sitters).map(({ profile, seat = -1 }) =>
      profile === id ? names[seats.indexOf(seat)] : "",
    ),
  );
  return used.find((name) => name && !isPronoun(name));
}
