import { backend } from "../../backend/backend.ts";
import { stored } from "../../platform/stored.ts";
import { useTask } from "../../ui/useTask.ts";

export const LEVELS = ["easy", "standard", "expert"] as const;
type Level = (typeof LEVELS)[number];

const chosen = stored("freshCards", { level: "easy" as Level });
const piles: Record<Level, string[]> = { easy: [], standard: [], expert: [] };

export type FreshCards = ReturnType<typeof useFreshCards>;

/** Deals cards of the level last chosen on this device, and fetches more as they run out. */
export function useFreshCards() {
  const { run, busy, problem } = useTask();
  const level = LEVELS.find((level) => level === chosen.get().level) ?? "easy";
  const deal = (take: (card: string) => void) =>
    run(async () => {
      const askedAt = location.href;
      const pile = piles[level];
      if (!pile.length) pile.push(...(await backend.cards(level)));
      // A slow card must not pull back someone who has moved on.
      const card = location.href === askedAt && pile.pop();
      if (card) take(card);
    });
  return { level, setLevel: (level: Level) => chosen.set({ level }), deal, busy, problem };
}
