import { play, vibrate } from "../../platform/sound.ts";
import { useChange } from "../../ui/hooks.ts";
import type { Sitting } from "./sitting.ts";

/** What a race sounds and feels like. */
export function useSounds({ table, state }: Sitting): void {
  const placed = state.claims.length;
  useChange(state.card, () => state.card && play("flip"));
  useChange(placed, (before) => placed > before && play("pawn", before));
  useChange(table.beaten.size, (before) => {
    if (table.beaten.size <= before) return;
    play("beaten");
    vibrate("beaten");
  });
}
