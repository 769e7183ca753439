import { prefer } from "../../platform/preferences.ts";
import { currentProfile, nameOf } from "../../profile/profiles.ts";
import { openTable } from "../table/opening.ts";
import { deckOf, LADDER_ROUNDS, type Rival } from "./ladder.ts";

/** For a game that starts without asking. */
export const ownName = () => nameOf(currentProfile());

/** From then on, Play follows the ladder. */
export function playRival(rival: Rival): Promise<void> {
  prefer({ ladder: true });
  return openTable({
    settings: { deck: deckOf(rival), rounds: LADDER_ROUNDS, patience_ms: null, seats: 2 },
    names: [ownName()],
    rival,
  });
}
