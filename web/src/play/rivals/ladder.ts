// The ladder of rivals: who stands on it, and which games count. Python plays them.

import { RIVAL_DECKS, RIVALS } from "../../facts.gen.ts";
import type { AddRival, Settings, State } from "../../protocol.gen.ts";
import { isWithHelp } from "../players/help.ts";

export type Rival = AddRival["rival"];

export const LADDER_ROUNDS = 10;

export const nameOf = (rival: Rival) => rival.charAt(0).toUpperCase() + rival.slice(1);
export const deckOf = (rival: Rival) => RIVAL_DECKS[rival];

/** The first who is unbeaten. Nobody, at the top of the ladder. */
export const nextRival = (beaten: readonly Rival[]) =>
  RIVALS.find((rival) => !beaten.includes(rival));

/** A state and a record both have these. */
export type Game = Pick<State, "players" | "winners"> & {
  settings: Pick<Settings, "rounds" | "deck">;
};

export interface Duel {
  rival: Rival;
  /** `helped` is a win with help, and `junior` a win on Junior cards. */
  outcome: "playing" | "won" | "helped" | "junior" | "lost";
}

/** How a game stands, if it counts: one person against one rival, for ten rounds or more. */
export function duelOf({ players, winners, settings }: Game): Duel | undefined {
  const you = players.find(({ bot, missed }) => !bot && !missed);
  const other = players.find(({ rival }) => rival);
  if (!you || !other?.rival || players.length > 2 || settings.rounds < LADDER_ROUNDS) return;
  const { rival } = other;
  // A rival's tip speaks of the whole game, so only a win on Junior cards gets a word.
  if (settings.deck === "junior") {
    return winners.includes(you.seat) ? { rival, outcome: "junior" } : undefined;
  }
  if (!winners.length) return { rival, outcome: "playing" };
  if (!winners.includes(you.seat)) return { rival, outcome: "lost" };
  return { rival, outcome: isWithHelp(players) ? "helped" : "won" };
}
