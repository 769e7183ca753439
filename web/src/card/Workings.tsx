import { t } from "../platform/words.ts";
import type { View } from "../rules/mirror.ts";
import { count } from "../rules/score.ts";
import { hasPairs } from "../rules/variant.ts";
import { BallIcon } from "./Ball.tsx";
import { number, signed } from "./numbers.ts";
import { useVariant } from "./variant.ts";
import "./workings.css";

/**
 * A view's count in words, a line for each part of the sum. `short` shows only balls and numbers,
 * and puts the commoner of red and blue first.
 */
export function Workings({ card, view, short }: { card: string; view: View; short?: boolean }) {
  const { red, blue, green, yellow, points } = count(card, view);
  const pair = { red: t("count.red", { n: red }), blue: t("count.blue", { n: blue }) };
  const pairs = hasPairs(useVariant());
  return (
    <dl class="workings">
      {pairs && (
        <>
          <dt>
            <BallIcon colour={short && blue > red ? "B" : "R"} />
            {short && `${Math.max(red, blue)} − `}
            <BallIcon colour={short && blue > red ? "R" : "B"} />
            {short ? Math.min(red, blue) : t("count.difference", pair)}
          </dt>
          <dd>{signed(Math.abs(red - blue))}</dd>
        </>
      )}
      <dt>
        <BallIcon colour="G" />
        {short ? green : t("count.green", { n: green })}
      </dt>
      <dd>{signed(green)}</dd>
      <dt>
        <BallIcon colour="Y" />
        {short ? yellow : t("count.yellow", { n: yellow })}
      </dt>
      <dd>{signed(0 - yellow)}</dd>
      <dt>{short ? "=" : t("sheet.total")}</dt>
      <dd>{short ? number(points) : t("points", { n: points })}</dd>
    </dl>
  );
}
