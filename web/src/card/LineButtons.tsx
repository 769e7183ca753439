import { isWithoutPress } from "../platform/tapping.ts";
import { t } from "../platform/words.ts";
import type { Line } from "../protocol.gen.ts";
import { LinesInWords } from "./CardInWords.tsx";
import { SPOTS, type Spot } from "./shapes.ts";
import { useLineKeys } from "./useLineKeys.ts";
import { useVariant } from "./variant.ts";

/** The choice of a line. */
export interface Lines {
  /** `at` is when the press was made, by `performance.now()`. */
  onPick(spot: Spot, at: number): void;
  /** Who holds a line, if anyone does. */
  holder?(line: Line): string | undefined;
}

interface Props extends Lines {
  card: string;
  offered?: readonly Line[];
  /** Given where several lines may be ticked at once. */
  ticked?: Line[];
  onPoint(line: Line | undefined): void;
}

/** Lies over a card, and makes its numbers buttons that act on press. */
export function LineButtons({ card, offered, ticked, onPick, onPoint, holder }: Props) {
  const { lines } = useVariant();
  const spots = SPOTS.filter(({ line }) => (offered ?? lines).includes(line));
  const spotOf = (line?: Line) => spots.find((spot) => spot.line === line);
  useLineKeys(
    (line, at) => {
      const spot = spotOf(line);
      if (spot) onPick(spot, at);
    },
    (line) => onPoint(spotOf(line)?.line),
  );
  return (
    <div class="numbers">
      {spots.map((spot) => {
        const { line, end, at } = spot;
        const name = holder?.(line);
        return (
          <button
            type="button"
            key={`${at}`}
            style={{ gridArea: `${at[1] + 1}/${at[0] + 1}` }}
            aria-label={name ? t("card.lineHeld", { line, name }) : t("card.line", { line })}
            // A keyboard or a screen reader needs only one of a line's two numbers.
            aria-hidden={end > 0}
            aria-pressed={ticked?.includes(line)}
            aria-describedby={`sides-${line}`}
            tabIndex={end > 0 ? -1 : 0}
            data-line={line}
            data-press="instant"
            onPointerDown={(event) => event.button === 0 && onPick(spot, event.timeStamp)}
            onClick={(event) => isWithoutPress(event) && onPick(spot, event.timeStamp)}
            onPointerEnter={(event) => event.pointerType === "mouse" && onPoint(line)}
            onPointerLeave={() => onPoint(undefined)}
            onFocus={(event) => isWithoutPress(event) && onPoint(line)}
            onBlur={() => onPoint(undefined)}
          >
            {line > 9 && (
              <span class="keys" aria-hidden="true">
                <kbd>1</kbd>
                <kbd>{line - 10}</kbd>
              </span>
            )}
          </button>
        );
      })}
      <LinesInWords card={card} />
    </div>
  );
}
