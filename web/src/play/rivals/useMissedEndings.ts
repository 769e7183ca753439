import { useEffect } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { savedGame } from "../../backend/savedGames.ts";
import { climb, noteGame } from "./climb.ts";

/** Counts the games that ended just after their page had closed. */
export function useMissedEndings(): void {
  const ended = climb().unfinished.filter((code) => (savedGame(code)?.phase ?? "over") === "over");
  useEffect(() => {
    for (const code of ended) {
      // A record that cannot be had now is asked for at the next visit.
      if (!savedGame(code)?.names.length) noteGame(code);
      else
        backend.record(code).then(
          (record) => noteGame(code, record),
          () => {},
        );
    }
  }, [`${ended}`]);
}
