import { FIVE } from "../../card/CardInWords.tsx";
import { PlaceGrid } from "../../card/PlaceGrid.tsx";
import { t } from "../../platform/words.ts";
import type { Point } from "../../rules/card.ts";
import { type Paint, paintAt } from "../deck.ts";

// By a key's position, which is the same on every layout.
const PAINTS: Record<string, Paint> = {
  Digit1: "R",
  Digit2: "B",
  Digit3: "G",
  Digit4: "Y",
  Digit5: ".",
  Backspace: ".",
  Delete: ".",
};

export const paintInWords = (paint: Paint) => t(paint === "." ? "card.empty" : `ball.${paint}`);

interface Props {
  card: string;
  /** What a touch puts down. Touching a ball of that colour takes it away. */
  brush: Paint;
  onPaint(at: Point, paint: Paint): void;
}

/** The 25 places, laid over a card. */
export function Places({ card, brush, onPaint }: Props) {
  const button = (at: Point) => {
    const here = paintAt(card, at);
    return {
      class: here === "." ? "vacant" : undefined,
      "aria-label": `${t("image.place", { row: at[1], column: at[0] })}, ${paintInWords(here)}`,
      onClick: () => onPaint(at, here === brush ? "." : brush),
      onKeyDown(event: KeyboardEvent) {
        const paint = PAINTS[event.code];
        if (!paint || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        onPaint(at, paint);
      },
    };
  };
  return <PlaceGrid class="ball-places" label={t("card.caption")} range={FIVE} button={button} />;
}
