import { Back } from "../card/Back.tsx";
import { Balls } from "../card/Ball.tsx";
import { look, OUTLINE, path, VIEW_BOX } from "../card/shapes.ts";
import type { DeckName } from "../platform/preferences.ts";
import { balls } from "../rules/card.ts";
import type { OwnDeck } from "./ownDecks.ts";

/** A card of each level, to show how full it is. */
export const SAMPLES: Record<Exclude<DeckName, "classic">, string> = {
  junior: "G..../...Y./.G.../...../..G..",
  easy: "R...G/...../.B.Y./...../G...R",
  standard: "R.G.B/.Y.../G.R.Y/...B./B.G.R",
  expert: "RG.BY/B.RG./YGB.R/.R.YG/GB.RB",
};

/** Only the balls, since numbers would be too small to read. Classic cards, of every level, lie face down. */
export function pictureOf(deck: DeckName | OwnDeck) {
  if (deck === "classic") return <Back />;
  const card = typeof deck === "string" ? SAMPLES[deck] : (deck.cards[0] as string);
  return (
    <svg class="card" viewBox={VIEW_BOX} aria-hidden="true">
      <path d={`${path(OUTLINE)}Z`} fill={look.paper} />
      <g transform="scale(1.3)">
        <Balls balls={balls(card)} />
      </g>
    </svg>
  );
}
