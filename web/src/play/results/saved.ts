// What finished games leave with each profile. It lasts when they are gone from the server.

import * as v from "valibot";
import { storedRecords, union } from "../../platform/storage/index.ts";
import { profiles } from "../../profile/profiles.ts";
import { cardSchema, countSchema, instantSchema } from "../../rules/schemas.ts";

/** How one person did. It names nobody else at a table, since it outlasts a game that its owner deletes. */
const schema = v.object({
  /** The same for every copy of a game and for each of its players, and no way to its table. */
  id: v.string(),
  playedAt: instantSchema,
  /** How many played, bots included. */
  seats: countSchema,
  cards: v.array(cardSchema),
  /** Each card's best score. */
  best: v.array(v.number()),
  place: countSchema,
  /** Starting points included. */
  total: v.number(),
  /** By round. */
  points: v.array(v.number()),
  /** The rounds, from 0, in which they missed the best that was still free. */
  mistakes: v.array(countSchema),
  /** Those of the mistakes whose best line they have found since. */
  mastered: v.array(countSchema),
  junior: v.optional(v.boolean()),
  helped: v.optional(v.boolean()),
  /** For a challenge, what follows `#challenge/` to open it again. */
  challenge: v.optional(v.string()),
});
export type GameResult = v.InferOutput<typeof schema>;

export const gameResults = storedRecords({
  key: "results",
  owner: "profile",
  schema,
  id: ({ id }) => id,
  merge(here, other) {
    const mastered = union(here.mastered, other.mastered);
    return { ...here, mastered: here.mistakes.filter((round) => mastered.includes(round)) };
  },
  label: "backup.results",
  // `app/backup/released.ts` has shared them out by nickname.
  upgrade: (old) => old.results,
});

/** A known result stands, except a challenge that was still waiting for its reply. */
export const addResult = (profile: string, result: GameResult) =>
  gameResults.of(profile).update(result.id, (known) => {
    if (!known) return result;
    const { place, seats, challenge } = known.seats < result.seats ? result : known;
    return { ...known, place, seats, ...(challenge && { challenge }) };
  });

export async function hasResult(id: string): Promise<boolean> {
  const kept = await Promise.all(profiles().map((profile) => gameResults.of(profile.id).get(id)));
  return kept.some(Boolean);
}

/** For all who played in that game. */
export async function forgetResult(id: string | undefined): Promise<void> {
  if (id) await Promise.all(profiles().map((profile) => gameResults.of(profile.id).remove(id)));
}

/** A hook: each profile's results of those games, or of all games. Undefined until read. */
export function useEveryonesResults(ids?: string[]) {
  const read = async (profile: string) => {
    const own = gameResults.of(profile);
    const results = await (ids ? Promise.all(ids.map(own.get)) : own.all());
    return results.flatMap((result) => (result ? { ...result, profile } : []));
  };
  const everyone = profiles().map(({ id }) => id);
  return gameResults.use(`${everyone} ${ids}`, async () =>
    (await Promise.all(everyone.map(read))).flat(),
  );
}
