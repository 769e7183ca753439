// Places in classes. Each hangs on a profile, and all are in one list, which the device sends from.

import { pupilsIn } from "../backend/classes/tokens.ts";
import { type JoinedClass, joinedClasses } from "../backend/savedClasses.ts";
import { addProfile, findProfile, isSameName, profileById, profiles } from "./profiles.ts";

const places = () => joinedClasses.get().list;
const typedName = ({ name, ownName }: JoinedClass) => ownName ?? name;

export const placesOf = (id: string) => places().filter(({ profile }) => profile === id);

export function givePlaces(given: JoinedClass[], profile: string): void {
  const isGiven = (place: JoinedClass) => given.some(({ token }) => token === place.token);
  joinedClasses.set({
    list: places().map((each) => (isGiven(each) ? { ...each, profile } : each)),
  });
}

export const forgetPlacesOf = (id: string) =>
  joinedClasses.set({ list: places().filter(({ profile }) => profile !== id) });

/** The place of whoever typed that name. A profile with no name goes by the name of its place. */
export function knownPlace(code: string, typed: string): JoinedClass | undefined {
  if (!typed) return undefined;
  return pupilsIn(code).find((place) => {
    const owner = profileById(place.profile);
    return owner?.name ? owner.id === findProfile(typed)?.id : isSameName(typedName(place), typed);
  });
}

/** The profiles' names, and those under which a profile with no name is in this class. */
export function namesInUse(code: string): string[] {
  const ofNameless = pupilsIn(code).filter((place) => !profileById(place.profile)?.name);
  const names = [...ofNameless.map(typedName), ...profiles().map(({ name }) => name)];
  return [...new Set(names.filter(Boolean))];
}

/** The id for a new place. `typed` is empty if the class asks for no name. */
export function profileToJoin(code: string, typed: string): string {
  const free = profiles().filter(({ id }) => !placesOf(id).some((place) => place.code === code));
  // A device's one player stays its only one, unless the typed name is someone else's.
  const [only] = profiles().length === 1 ? free : [];
  if (only && !(typed && only.name)) return only.id;
  const known = typed ? findProfile(typed) : free.find(({ name }) => !name);
  return (known ?? addProfile(typed)).id;
}

/** Places from before there were profiles get one, as if they were joined today. */
export function adoptPlaces(): void {
  for (const place of places().filter(({ profile }) => !profileById(profile))) {
    givePlaces([place], profileToJoin(place.code, typedName(place)));
  }
}
