import { currentProfile, findProfile } from "../../profile/profiles.ts";
import { isPronoun } from "./names.ts";

/** Which profile sits at this device under that name. */
export const profileSeatedAs = (name: string) =>
  isPronoun(name) ? currentProfile() : findProfile(name);
