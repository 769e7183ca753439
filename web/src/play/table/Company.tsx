import { t } from "../../platform/words.ts";
import { useHasCome } from "../../ui/hooks.ts";
import { useChangedAt } from "../../ui/useChangedAt.ts";
import { memberAt } from "../players/members.ts";
import { isYou, type Sitting } from "./sitting.ts";

// A player's own socket counts as a watcher until it has taken its seat back.
const STEADY_MS = 1500;

/** Says who stands in for the opener, if anyone does. */
export function standIn({ table, state: { host, opener }, members }: Sitting): string {
  if (host === null || opener === null || host === opener) return "";
  const names = { name: memberAt(members, host).name, opener: memberAt(members, opener).name };
  return t(isYou(table, host) ? "host.youStandIn" : "host.standsIn", names);
}

/** Tells the host of people who have come and have no seat. */
export function useWatchers({ table, state }: Sitting): string {
  const { watchers: n, phase, players, settings } = state;
  const steady = useHasCome(useChangedAt(n > 0) + STEADY_MS);
  if (!n || !steady || !table.hosting) return "";
  if (phase !== "lobby") return t("watchers.playing", { n });
  return t(players.length < settings.seats ? "watchers.coming" : "watchers.full", { n });
}

/** What a list of the players does not show. */
export function Company(sitting: Sitting) {
  const notes = [standIn(sitting), useWatchers(sitting)].filter(Boolean);
  return notes.length ? <p class="hint">{notes.join(" ")}</p> : null;
}
