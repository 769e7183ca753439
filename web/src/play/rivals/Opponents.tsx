import { RIVALS } from "../../facts.gen.ts";
import { preferences, USUAL_ROUNDS } from "../../platform/preferences.ts";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { climb, isOnLadder, offeredRival } from "./climb.ts";
import { Face } from "./Face.tsx";
import { nameOf } from "./ladder.ts";
import { useMissedEndings } from "./useMissedEndings.ts";

/** Under Play: whom it will seat, and then the other choice. */
export function Opponents() {
  useMissedEndings();
  const { bots, rounds } = preferences();
  const rival = offeredRival();
  const name = nameOf(rival);
  const onLadder = isOnLadder();
  const atTop = climb().beaten.includes(rival);
  const ladder = (
    <Link to="#rivals" kind="bare" class="opponent">
      <Face rival={rival} />
      <span>
        {t(onLadder ? "home.rival" : "rivals.title", { name })}
        <small>{onLadder ? t(`rival.${rival}`) : !atTop && t("rivals.next", { name })}</small>
      </span>
      <span class="climbed">
        <Icon name={atTop ? "crown" : "ladder"} />
        {RIVALS.indexOf(rival) + 1}/{RIVALS.length}
      </span>
    </Link>
  );
  return (
    <>
      {onLadder && ladder}
      <Link to="#new/bots" kind="quiet" class="options">
        {onLadder ? (
          <u>{t("home.ownBots")}</u>
        ) : (
          <span>
            {t("home.against", { n: bots.length, level: t(`level.${bots[0] ?? "easy"}`) })} ·{" "}
            {rounds !== USUAL_ROUNDS && `${t("rounds", { n: rounds })} · `}
            <u>{t("home.change")}</u>
          </span>
        )}
      </Link>
      {!onLadder && ladder}
    </>
  );
}
