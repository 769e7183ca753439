import { t } from "../platform/words.ts";
import { hasPairs } from "../rules/variant.ts";
import { BallIcon } from "./Ball.tsx";
import { useVariant } from "./variant.ts";

/** How to score, in the order in which balls are counted. */
export function Key() {
  const pairs = hasPairs(useVariant());
  return (
    <div class="key" role="img" aria-label={t(pairs ? "key.label" : "key.junior")}>
      {pairs && (
        <>
          <span>
            <b>
              <BallIcon colour="R" />
              <i>+</i>
              <BallIcon colour="B" />= 0
            </b>
            {t("key.pair")}
          </span>
          <span>
            <b>
              <BallIcon colour="R" />
              <i>{t("key.or")}</i>
              <BallIcon colour="B" />
              +1
            </b>
            {t("key.left")}
          </span>
        </>
      )}
      <span>
        <b>
          <BallIcon colour="G" />
          +1
        </b>
        {t("key.each")}
      </span>
      <span>
        <b>
          <BallIcon colour="Y" />
          −1
        </b>
        {t("key.each")}
      </span>
    </div>
  );
}
