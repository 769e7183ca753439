// How far each profile has climbed the ladder of rivals.

import * as v from "valibot";
import { savedGame } from "../../backend/savedGames.ts";
import { RIVALS } from "../../facts.gen.ts";
import { named, storedValue, union } from "../../platform/storage/index.ts";
import { currentProfile, type Profile } from "../../profile/profiles.ts";
import type { Request } from "../../protocol.gen.ts";
import { creditedAt, sitterOf } from "../players/people.ts";
import { openTable } from "../table/opening.ts";
import { deckOf, duelOf, type Game, LADDER_ROUNDS, nextRival, type Rival } from "./ladder.ts";

export const ladder = storedValue({
  key: "ladder",
  owner: "profile",
  schema: v.object({ beaten: v.array(named<Rival>()) }),
  initial: { beaten: [] },
  merge: (here, other) => ({ beaten: union(here.beaten, other.beaten) }),
  label: "backup.rivals",
  upgrade: (old) => ({ beaten: old.rivals?.beaten ?? [] }),
});

export const climb = (profile = currentProfile().id) => ladder.of(profile).get();

/** Whom Play offers. At the top of the ladder, the last rival stays. */
export const offeredRival = (): Rival => nextRival(climb().beaten) ?? "otto";

/** Starts a game with no questions, by default one that counts for the ladder. */
export const playRival = (rival: Rival, profile = currentProfile(), rounds = LADDER_ROUNDS) =>
  openDuel(rival, profile, { deck: deckOf(rival), rounds });

/** The gentler start: the first rival, on Junior cards. A win opens no other rival. */
export const playJunior = (profile = currentProfile()) =>
  openDuel(RIVALS[0], profile, { deck: "junior", rounds: LADDER_ROUNDS });

function openDuel(rival: Rival, profile: Profile, cards: Pick<Request, "deck" | "rounds">) {
  return openTable(
    { ...cards, patience_ms: null, seats: 2 },
    { sitters: [sitterOf(profile)], commands: [{ type: "add_rival", rival }, { type: "start" }] },
  );
}

/** Safe to repeat. This device must have a seat in the game. */
export function noteWin(code: string, game: Game): void {
  const duel = duelOf(game);
  if (duel?.outcome !== "won") return;
  const winner = game.players.find(({ bot }) => !bot);
  const saved = savedGame(code);
  const profile = saved && winner && creditedAt(saved, winner);
  if (profile) ladder.of(profile.id).set({ beaten: union(climb(profile.id).beaten, [duel.rival]) });
}
