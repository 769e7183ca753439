import { listedGames } from "../../backend/savedGames.ts";
import { soon } from "../../ui/lazy.tsx";
import { keptResults } from "../results/saved.ts";

const LatestGames = soon(() => import("./LatestGames.tsx"));

/** Nothing is fetched for someone who has not played yet. */
export function YourGames() {
  const hasPlayed = listedGames().length || keptResults().length;
  return hasPlayed ? <LatestGames /> : null;
}
