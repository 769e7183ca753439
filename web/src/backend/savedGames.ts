// The tables where this device has a seat. The tokens here are the only way back to those seats.
// The latest are at hand in `localStorage`, so the page starts as fast however many there are.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { isSame, storedRecords, storedValue, union } from "../platform/storage/index.ts";
import type { State } from "../protocol.gen.ts";
import { countSchema, instantSchema } from "../rules/schemas.ts";

export const savedGameSchema = v.object({
  code: v.string(),
  tokens: v.array(v.string()),
  /** By token. A guest has no profile, and the seat is missing until the table has said. */
  sitters: v.optional(
    v.record(
      v.string(),
      v.object({ profile: v.optional(v.string()), seat: v.optional(countSchema) }),
    ),
  ),
  /** Whether this device holds the opener's seat. Missing until the server has said. */
  opened: v.optional(v.boolean()),
  /** Empty unless the game is listed: it is gone, or is a rematch that nobody here has gone to. */
  names: v.array(v.string()),
  /** The seat of each name, since whoever leaves a lobby leaves a gap. */
  seats: v.optional(v.array(countSchema)),
  round: countSchema,
  rounds: countSchema,
  phase: v.picklist(["lobby", "playing", "over"]),
  junior: v.optional(v.boolean()),
  helped: v.optional(v.boolean()),
  /** For the list only: nothing in a game reads the wall clock. */
  playedAt: instantSchema,
  /** The code that a server's game has in saved files, since its own would let anyone watch. */
  alias: v.optional(v.string()),
  /** The `id` of its results, once they have been worked out. */
  result: v.optional(v.string()),
});
export type SavedGame = v.InferOutput<typeof savedGameSchema>;

const MOST_LATEST = 20;
const MOST_UNFINISHED = 10;

/** The latest first. A game here overrides any copy among the earlier ones. */
export const latestGames = storedValue({
  key: "games",
  owner: "device",
  schema: v.object({ list: v.array(savedGameSchema) }),
  initial: { list: [] },
});

export const earlierGames = storedRecords({
  key: "earlierGames",
  owner: "device",
  schema: savedGameSchema,
  id: ({ code }) => code,
});

/** The earlier games that this page has read, by code. */
const recalled = signal(new Map<string, SavedGame>());

function remember(games: SavedGame[]): void {
  const byCode = games.map((game) => [game.code, game] as const);
  if (games.length) recalled.value = new Map([...recalled.peek(), ...byCode]);
}

/** The latest games. `allGames` gives every one. */
export const savedGames = () => latestGames.get().list;
const latest = (code: string) => savedGames().find((game) => game.code === code);
const others = (code: string) => savedGames().filter((game) => game.code !== code);

/** It knows an earlier game only after `recallGame` or `allGames`. */
export const savedGame = (code: string) => latest(code) ?? recalled.value.get(code);

export async function recallGame(code: string): Promise<SavedGame | undefined> {
  const earlier = latest(code) ? undefined : await earlierGames.get(code);
  if (earlier) remember([earlier]);
  return savedGame(code);
}

/** A hook: whether `savedGame` can by now say if this device has a seat at that table. */
export function useRecalled(code: string | null | undefined): boolean {
  const [known, setKnown] = useState<string>();
  useEffect(() => {
    if (code) recallGame(code).then(() => setKnown(code));
  }, [code]);
  return !code || code === known || !!savedGame(code);
}

export async function recallLatest(most: number): Promise<void> {
  const listed = await earlierGames.latest(most, ({ names }) => names.length > 0);
  remember(listed.map(({ record }) => record));
}

export async function allGames(): Promise<SavedGame[]> {
  remember(await earlierGames.all());
  return knownGames();
}

/** The latest games, and the earlier ones that have been read. */
export function knownGames(): SavedGame[] {
  const codes = new Set(savedGames().map(({ code }) => code));
  return [...savedGames(), ...[...recalled.value.values()].filter(({ code }) => !codes.has(code))];
}

export function saveGame(code: string, changes: Partial<SavedGame>): void {
  const before = savedGame(code);
  const game: SavedGame = {
    code,
    tokens: [],
    names: [],
    round: 1,
    rounds: 0,
    phase: "lobby",
    playedAt: 0,
    ...before,
    ...changes,
  };
  if (isSame(game, before)) return;
  if (game.tokens.length) listGames([{ ...game, playedAt: Date.now() }]);
  else if (before) forgetGame(code);
}

/** Each takes its place by when it was played. */
export function listGames(games: SavedGame[]): Promise<void> {
  const codes = new Set(games.map(({ code }) => code));
  const list = [...games, ...savedGames().filter(({ code }) => !codes.has(code))];
  latestGames.set({ list: list.sort((a, b) => b.playedAt - a.playedAt) });
  return putAwayEarlier();
}

/** The ids that its seats were taken under. Some may since have been joined or removed. */
export const sitterIds = ({ tokens, sitters }: SavedGame) =>
  tokens.flatMap((token) => sitters?.[token]?.profile ?? []);

/** A game leaves `localStorage` only once its copy is committed. */
export async function putAwayEarlier(): Promise<void> {
  const unfinished = listedGames().filter(({ phase }) => phase !== "over");
  // The first page leads each person back to their own, however much the others have played.
  const lastOfEach = union(unfinished.flatMap(sitterIds), []).map((id) =>
    unfinished.find((game) => game.phase === "playing" && sitterIds(game).includes(id)),
  );
  const staying = [
    ...savedGames().slice(0, MOST_LATEST),
    ...unfinished.slice(0, MOST_UNFINISHED),
    ...lastOfEach,
  ];
  const leaving = savedGames().filter((game) => !staying.includes(game));
  if (!leaving.length || !(await earlierGames.put(...leaving))) return;
  remember(leaving);
  const copies = new Map(leaving.map((game) => [game.code, game]));
  latestGames.set({ list: savedGames().filter((game) => !isSame(game, copies.get(game.code))) });
}

/** For news of a game that was not played just now, and so keeps its place in the list. */
export function amendGame(code: string, changes: Partial<SavedGame>): void {
  const amended = (game: SavedGame) => (game.code === code ? { ...game, ...changes } : game);
  const game = savedGame(code);
  if (latest(code)) latestGames.set({ list: savedGames().map(amended) });
  else if (game && !isSame(game, amended(game))) {
    remember([amended(game)]);
    earlierGames.update(code, (stored) => stored && amended(stored));
  }
}

/** A deleted game leaves the list, and is remembered only so that its link can say so. */
export const markGone = (code: string) => amendGame(code, { names: [] });

const overLast = ({ phase }: SavedGame) => (phase === "over" ? 1 : 0);

/** The games to list: the unfinished ones first, and otherwise the latest first. */
export const listedGames = (games = savedGames()) =>
  games
    .filter((game) => game.names.length)
    .sort((a, b) => overLast(a) - overLast(b) || b.playedAt - a.playedAt);

export const savedPhase = (phase: State["phase"]) =>
  phase === "lobby" || phase === "over" ? phase : "playing";

export function forgetGame(code: string): void {
  latestGames.set({ list: others(code) });
  recalled.value = new Map([...recalled.peek()].filter(([other]) => other !== code));
  earlierGames.remove(code);
}
