// How far each profile has climbed the ladder of rivals.

import * as v from "valibot";
import { preferences, USUAL_PREFERENCES } from "../../platform/preferences.ts";
import { named, storedValue, union } from "../../platform/storage/index.ts";
import { currentProfile } from "../../profile/profiles.ts";
import { duelOf, type Game, nextRival, type Rival } from "./ladder.ts";

export const ladder = storedValue({
  key: "ladder",
  owner: "profile",
  schema: v.object({ beaten: v.array(named<Rival>()) }),
  initial: { beaten: [] },
  merge: (here, other) => ({ beaten: union(here.beaten, other.beaten) }),
  label: "backup.rivals",
  upgrade: (old) => ({ beaten: old.rivals?.beaten ?? [] }),
});

/** Games against a rival whose end this device has not seen. A code would let anyone watch. */
export const unfinishedDuels = storedValue({
  key: "duels",
  owner: "profile",
  schema: v.object({ codes: v.array(v.string()) }),
  initial: { codes: [] },
  upgrade: (old) => ({ codes: old.rivals?.unfinished ?? [] }),
});

export const climb = (profile = currentProfile().id) => ladder.of(profile).get();

/** Whom Play offers. At the top of the ladder, the last rival stays. */
export const offeredRival = (): Rival => nextRival(climb().beaten) ?? "otto";

/** Whether Play offers a rival. Bots, cards or rounds that were chosen before there were any stand. */
export function isOnLadder(): boolean {
  const chosen = preferences();
  const choices = ["bots", "deck", "rounds"] as const;
  return chosen.ladder ?? choices.every((key) => `${chosen[key]}` === `${USUAL_PREFERENCES[key]}`);
}

/** Safe to repeat. This device must have a seat in the game; give none if it is gone. */
export function noteGame(code: string, game?: Game, profile = currentProfile().id): void {
  const duel = game && duelOf(game);
  const unfinished = unfinishedDuels.of(profile);
  const { codes } = unfinished.get();
  if (duel?.outcome === "won")
    ladder.of(profile).set({ beaten: union(climb(profile).beaten, [duel.rival]) });
  const isPlaying = duel?.outcome === "playing";
  unfinished.set({
    codes: isPlaying ? union(codes, [code]) : codes.filter((other) => other !== code),
  });
}
