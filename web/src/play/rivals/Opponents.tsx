import { useEffect } from "preact/hooks";
import { listedGames } from "../../backend/savedGames.ts";
import { RIVALS } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { climb, offeredRival } from "./climb.ts";
import { Face } from "./Face.tsx";
import { nameOf } from "./ladder.ts";

/** Under Play: whom it will seat, and then the other choice. */
export function Opponents() {
  useMissedEndings();
  const rival = offeredRival();
  return (
    <>
      <Link to="#rivals" kind="bare" class="opponent">
        <Face rival={rival} />
        <span>
          {t("home.rival", { name: nameOf(rival) })}
          <small>{t(`rival.${rival}`)}</small>
        </span>
        <span class="climbed">
          <Icon name={climb().beaten.includes(rival) ? "crown" : "ladder"} />
          {RIVALS.indexOf(rival) + 1}/{RIVALS.length}
        </span>
      </Link>
      <Link to="#new/bots" kind="quiet" class="options">
        <u>{t("home.ownBots")}</u>
      </Link>
    </>
  );
}

/** Counts the games that ended just after their page had closed. */
function useMissedEndings(): void {
  const missed = listedGames().filter(({ phase, result }) => phase === "over" && !result);
  useEffect(() => {
    if (!missed.length) return;
    const left = new AbortController();
    // What cannot be had now is asked for at the next visit.
    import("../results/kept.ts")
      .then(({ catchUp }) => catchUp(missed, left.signal))
      .catch(() => {});
    return () => left.abort();
  }, [missed.length]);
}
