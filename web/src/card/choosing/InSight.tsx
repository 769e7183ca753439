import { listOf, t } from "../../platform/words.ts";
import type { View } from "../../rules/mirror.ts";
import { count } from "../../rules/score.ts";
import { coloursInWords } from "../CardInWords.tsx";

/** Speaks what the mirror shows, whenever there is a `view`. */
export function InSight({ card, view }: { card: string; view: View | undefined }) {
  const colours = view ? coloursInWords(count(card, view)) : [];
  return (
    <p class="unseen" role="status">
      {view && t(colours.length ? "explore.seen" : "explore.nothing", { balls: listOf(colours) })}
    </p>
  );
}
