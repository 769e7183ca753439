import { t } from "../platform/words.ts";
import type { Ball, Colour } from "../rules/card.ts";
import { facings, sight } from "../rules/mirror.ts";
import { type Count, tally } from "../rules/score.ts";
import { useVariant } from "./variant.ts";

export const FIVE = [1, 2, 3, 4, 5];

/** The card as a table that only a screen reader meets, to be explored cell by cell. */
export function CardInWords({ card }: { card: string }) {
  return (
    <div class="unseen">
      <table>
        <caption>{t("card.caption")}</caption>
        <thead>
          <tr>
            <td />
            {FIVE.map((n) => (
              <th key={n} scope="col">
                {t("card.column", { n })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {card.split("/").map((row, y) => (
            <tr key={y}>
              <th scope="row">{t("card.row", { n: y + 1 })}</th>
              {[...row].map((letter, x) => (
                <td key={x}>{t(letter === "." ? "card.empty" : `ball.${letter as Colour}`)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function inWords(balls: Ball[]): string {
  return coloursInWords(tally(balls)).join(", ") || t("card.nothing");
}

/** "2 red", "1 green" and so on, for each colour that there is. */
export const coloursInWords = (count: Count) =>
  (["red", "blue", "green", "yellow"] as const)
    .filter((colour) => count[colour])
    .map((colour) => t(`count.${colour}`, { n: count[colour] }));

/** For a screen reader: the balls on each side of each line. The scoring is left to the player. */
export function LinesInWords({ card }: { card: string }) {
  const { lines } = useVariant();
  return (
    <div hidden>
      {lines.map((line) => {
        const sides = facings(line).map((facing) => {
          const { front } = sight(card, { line, facing });
          return t("card.side", { side: t(`facing.${facing}`), balls: inWords(front) });
        });
        const { on } = sight(card, { line, facing: facings(line)[0] });
        return (
          <p key={line} id={`sides-${line}`}>
            {sides.join(" ")} {t("card.side", { side: t("card.onLine"), balls: inWords(on) })}
          </p>
        );
      })}
    </div>
  );
}
