// A child's place in a class, and the profile that it hangs on.

import { pupilsIn } from "../../backend/classes/tokens.ts";
import type { JoinedClass } from "../../backend/savedClasses.ts";
import { addProfile, findProfile, isSameName, profiles } from "../../profile/profiles.ts";
import type { ClassState, You } from "../../protocol.gen.ts";
import type { Pupil } from "./pupil.ts";

/** What each screen of a pupil who is in the class is given. */
export interface Place {
  pupil: Pupil;
  state: ClassState;
  you: You;
  profile: string;
  onLeave(): void;
}

/** The start of the slots of what they have in hand. */
export const slotOf = ({ pupil, you }: Place) => `class/${pupil.code}/${you.pupil}/`;

/** The place that this device already holds for whoever typed that name. */
export function knownPlace(code: string, typed: string): JoinedClass | undefined {
  const id = findProfile(typed)?.id;
  const places = typed ? pupilsIn(code) : [];
  return (
    places.find(({ profile }) => id && profile === id) ??
    places.find(({ name, ownName }) => isSameName(ownName ?? name, typed))
  );
}

/** The id for a new place. A device's one nameless player keeps being its only one. */
export function profileToJoin(code: string, typed: string): string | undefined {
  const [only, another] = profiles();
  const isFree = !another && !pupilsIn(code).some(({ profile }) => profile === only.id);
  if (isFree && !(typed && only.name)) return only.id;
  return typed ? (findProfile(typed) ?? addProfile(typed)).id : undefined;
}
