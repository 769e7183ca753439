import { useEffect } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { recallGame, savedGame } from "../../backend/savedGames.ts";
import { currentProfile } from "../../profile/profiles.ts";
import { noteGame, unfinishedDuels } from "./climb.ts";

/** Counts the games that ended just after their page had closed. */
export function useMissedEndings(): void {
  const { id } = currentProfile();
  const ended = unfinishedDuels
    .of(id)
    .get()
    .codes.filter((code) => (savedGame(code)?.phase ?? "over") === "over");
  useEffect(() => {
    // A record that cannot be had now is asked for at the next visit.
    for (const code of ended) noteEnding(code, id).catch(() => {});
  }, [`${ended}`]);
}

async function noteEnding(code: string, profile: string): Promise<void> {
  const isListed = (await recallGame(code))?.names.length;
  noteGame(code, isListed ? await backend.record(code) : undefined, profile);
}
