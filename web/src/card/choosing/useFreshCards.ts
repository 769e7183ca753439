import * as v from "valibot";
import { backend } from "../../backend/backend.ts";
import { DECK_NAMES } from "../../facts.gen.ts";
import { named, storedValue } from "../../platform/storage/index.ts";
import { useTask } from "../../ui/useTask.ts";

export const LEVELS = DECK_NAMES.filter((name) => name !== "classic" && name !== "junior");
type Level = (typeof LEVELS)[number];

export const freshLevel = storedValue({
  key: "freshCards",
  owner: "device",
  schema: v.object({ level: named<Level>() }),
  initial: { level: "easy" },
  merge: (here) => here,
  label: "backup.preferences",
  upgrade: (old) => old.freshCards,
});
const piles: Record<Level, string[]> = { easy: [], standard: [], expert: [] };

export type FreshCards = ReturnType<typeof useFreshCards>;

/** Deals cards of the level last chosen on this device, and fetches more as they run out. */
export function useFreshCards() {
  const { run, busy, problem } = useTask();
  const level = LEVELS.find((level) => level === freshLevel.get().level) ?? "easy";
  const deal = (take: (card: string) => void) =>
    run(async () => {
      const askedAt = location.href;
      const pile = piles[level];
      if (!pile.length) pile.push(...(await backend.cards(level)));
      // A slow card must not pull back someone who has moved on.
      const card = location.href === askedAt && pile.pop();
      if (card) take(card);
    });
  return { level, setLevel: (level: Level) => freshLevel.set({ level }), deal, busy, problem };
}
