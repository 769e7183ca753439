// How far this device has climbed the ladder of rivals.

import { preferences, USUAL_PREFERENCES } from "../../platform/preferences.ts";
import { stored } from "../../platform/stored.ts";
import { duelOf, type Game, nextRival, type Rival } from "./ladder.ts";

const saved = stored("rivals", {
  beaten: [] as Rival[],
  /** The codes of games against a rival whose end this device has not seen. */
  unfinished: [] as string[],
});

export const climb = saved.get;

/** Whom Play offers. At the top of the ladder, the last rival stays. */
export const offeredRival = (): Rival => nextRival(climb().beaten) ?? "otto";

/** Whether Play offers a rival. Bots, cards or rounds that were chosen before there were any stand. */
export function isOnLadder(): boolean {
  const chosen = preferences();
  const choices = ["bots", "deck", "rounds"] as const;
  return chosen.ladder ?? choices.every((key) => `${chosen[key]}` === `${USUAL_PREFERENCES[key]}`);
}

/** Safe to repeat. This device must have a seat in the game; give none if it is gone. */
export function noteGame(code: string, game?: Game): void {
  const duel = game && duelOf(game);
  const before = climb();
  const beaten = new Set(before.beaten);
  const unfinished = new Set(before.unfinished);
  if (duel?.outcome === "won") beaten.add(duel.rival);
  if (duel?.outcome === "playing") unfinished.add(code);
  else unfinished.delete(code);
  const after = { ...before, beaten: [...beaten], unfinished: [...unfinished] };
  if (JSON.stringify(after) !== JSON.stringify(before)) saved.set(after);
}
