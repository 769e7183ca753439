// What learning leaves with each profile.

import * as v from "valibot";
import { type Released, storedRecords, storedValue } from "../platform/storage/index.ts";
import { currentProfile } from "../profile/profiles.ts";
import { countSchema, viewSchema } from "../rules/schemas.ts";
import { type Day, type Days, isDate, isOver } from "./daily/days.ts";

const counts = v.record(v.string(), countSchema);

function higherOfEach<T extends Record<string, number>>(here: T, other: T): T {
  const higher = Object.entries(other).filter(([key, n]) => n > (here[key] ?? 0));
  return { ...here, ...Object.fromEntries(higher) };
}

export const courseProgress = storedValue({
  key: "course",
  owner: "profile",
  schema: v.object({ stars: counts, last: countSchema, lost: v.optional(counts) }),
  initial: { stars: {}, last: 0 },
  merge: (here, other) => ({
    stars: higherOfEach(here.stars, other.stars),
    last: Math.max(here.last, other.last),
    lost: other.lost ? higherOfEach(here.lost ?? {}, other.lost) : here.lost,
  }),
  label: "backup.course",
  upgrade: (old) => old["practice.course"],
});

const kindRecord = v.object({
  solved: countSchema,
  /** The level that follows the player: see `endless/ladder.ts`. */
  rung: countSchema,
  run: countSchema,
  /** The most that were solved against the clock. */
  best: countSchema,
});
export type KindRecord = v.InferOutput<typeof kindRecord>;
const NO_RECORD: KindRecord = { solved: 0, rung: 0, run: 0, best: 0 };

/** `level` 0 follows the player. Each kind has a record, and `all` has one against the clock. */
export const endlessProgress = storedValue({
  key: "endless",
  owner: "profile",
  schema: v.object({ level: countSchema, kinds: v.record(v.string(), kindRecord) }),
  initial: { level: 0, kinds: {} },
  merge(here, other) {
    // Not the sum of those solved, which would grow with each Load.
    const merged = Object.entries(other.kinds).map(([kind, record]) => [
      kind,
      higherOfEach(here.kinds[kind] ?? NO_RECORD, record),
    ]);
    return { ...here, kinds: { ...here.kinds, ...Object.fromEntries(merged) } };
  },
  label: "backup.endless",
  upgrade: upgradeEndless,
});

export const recordOf = (profile: string, kind: string): KindRecord =>
  endlessProgress.of(profile).get().kinds[kind] ?? NO_RECORD;

export function keepRecord(profile: string, kind: string, changes: Partial<KindRecord>): void {
  const kept = endlessProgress.of(profile);
  kept.update({
    kinds: { ...kept.get().kinds, [kind]: { ...recordOf(profile, kind), ...changes } },
  });
}

/** "Draw the reflection" had six steps, of three right answers each. */
const RUNG_OF_STEP = [0, 0, 4, 4, 6, 8];

/** "Find the best line", Sprint and "Draw the reflection" were ways of practising on their own. */
function upgradeEndless(old: Released) {
  const [endless, line, sprint, image] = ["endless", "line", "sprint", "image"].map(
    (way) => old[`practice.${way}`],
  );
  const kinds: Record<string, KindRecord> = {};
  function add(kind: string, { solved = 0, ...rest }: Partial<KindRecord>): void {
    const before = kinds[kind] ?? NO_RECORD;
    kinds[kind] = { ...before, ...rest, solved: before.solved + solved };
  }
  for (const [kind, solved] of Object.entries<number>(endless?.solved ?? {})) add(kind, { solved });
  if (line) add("best", line);
  if (sprint) add("best", sprint);
  if (image?.stars) {
    const stars: number[] = image.stars;
    const rung =
      RUNG_OF_STEP.find((_, step) => (stars[step] ?? 0) < 3) ?? Math.max(...RUNG_OF_STEP);
    add("image", { solved: stars.reduce((sum, n) => sum + n, 0), rung });
  }
  return (endless || line || sprint || image) && { level: endless?.level ?? 0, kinds };
}

/** A day that counts for the streak is best. Then one solved in fewer tries, or played further. */
function merit(day: Day): number {
  const forStreak = isOver(day) && !day.late ? 100 : 0;
  return forStreak + (day.solved ? 10 - day.tries.length : day.tries.length);
}

export const dailyProgress = storedRecords({
  key: "days",
  owner: "profile",
  schema: v.object({
    date: v.pipe(v.string(), v.check(isDate)),
    tries: v.array(viewSchema),
    solved: v.boolean(),
    late: v.optional(v.boolean()),
  }),
  id: ({ date }) => date,
  merge: (here, other) => (merit(other) > merit(here) ? other : here),
  label: "backup.daily",
  upgrade: (old) =>
    Object.entries<Day>(old["practice.daily"]?.days ?? {}).map(([date, day]) => ({ ...day, date })),
});

/** Undefined until read. */
export function useDays(profile: string): Days | undefined {
  const days = dailyProgress.of(profile).useAll();
  return days && Object.fromEntries(days.map((day) => [day.date, day]));
}

export const currentStanding = () => courseProgress.of(currentProfile().id).get();
