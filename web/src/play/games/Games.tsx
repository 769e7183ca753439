import { dateInWords } from "../../platform/dates.ts";
import { locale, percent, t } from "../../platform/words.ts";
import { ProfileBadge } from "../../profile/Badge.tsx";
import { currentProfile } from "../../profile/profiles.ts";
import { Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { attempts, isFinished } from "../challenge/attempts.ts";
import { mistakesOf } from "../results/mistakes.ts";
import { type Share, sharesOf, trendOf } from "../results/results.ts";
import { type GameResult, gameResults } from "../results/saved.ts";
import { GameList } from "./GameList.tsx";
import "./games.css";

/** `#games`: how someone is getting on, and every game of this device. */
export default function Games() {
  const results = gameResults.of(currentProfile().id).useAll();
  return (
    <Page class="all-games" title={t("games.title")}>
      <ProfileBadge />
      <UnfinishedChallenges />
      {/* Together, or the progress would push the list from under a finger. */}
      {results && <Progress results={results} />}
      {results && <GameList />}
    </Page>
  );
}

function UnfinishedChallenges() {
  const unfinished = attempts().filter((attempt) => !isFinished(attempt));
  return unfinished.map(({ link, moves, rounds }) => (
    <Link key={link} to={`#challenge/${link}`} icon="ghost">
      {t("home.resumeChallenge", { round: moves.length + 1, rounds })}
    </Link>
  ));
}

function Progress({ results }: { results: GameResult[] }) {
  if (!results.length) return <p>{t("results.none")}</p>;
  const figures = [
    ["results.played", results.length],
    ["results.won", results.filter(({ place, seats }) => place === 1 && seats > 1).length],
    ["results.mastered", results.flatMap(({ mastered }) => mastered).length],
  ] as const;
  const mistakes = mistakesOf(results).length;
  return (
    <>
      <ul class="tallies">
        {figures.map(([word, n]) => (
          <li key={word}>
            <b>{n}</b> {t(word, { n })}
          </li>
        ))}
      </ul>
      <Growth shares={sharesOf(results)} />
      {mistakes > 0 ? (
        <Link to="#practise/mistakes" kind="primary" icon="target">
          {t("mistakes.mine")}
        </Link>
      ) : (
        <p class="hint">{t("mistakes.none")}</p>
      )}
    </>
  );
}

const SHOWN = 20;
/** A few games still look like the start of a row, not like a wall. */
const FEWEST_SLOTS = 8;
/** In percentage points. Less is the luck of the cards. */
const REAL_RISE = 5;

const day = ({ playedAt }: Share) =>
  dateInWords(playedAt, locale, { day: "numeric", month: "short" });

/** A bar for each game, on a scale that always runs from nothing to everything. */
function Growth({ shares }: { shares: Share[] }) {
  const shown = shares.slice(-SHOWN);
  const last = shown[shown.length - 1];
  if (!last) return null;
  const trend = trendOf(shares);
  return (
    <section class="growth panel">
      <h2>{t("growth.title")}</h2>
      <p>
        {trend && trend.now - trend.before >= REAL_RISE && <b>{t("growth.rising")} </b>}
        {trend
          ? t("growth.trend", {
              n: trend.games,
              now: percent(trend.now),
              before: percent(trend.before),
            })
          : t("growth.early", { now: percent(last.percent) })}
      </p>
      <div class="bars" style={{ "--slots": Math.max(shown.length, FEWEST_SLOTS) }}>
        <div aria-hidden="true">
          {[100, 50, 0].map((level) => (
            <span key={level}>{percent(level)}</span>
          ))}
        </div>
        <ol aria-label={t("growth.each")}>
          {shown.map((share, index) => {
            const words = t("growth.game", { day: day(share), share: percent(share.percent) });
            return (
              <li key={index} style={{ height: `${share.percent}%` }}>
                <span class="unseen">{words}</span>
              </li>
            );
          })}
        </ol>
      </div>
      <small>{t("growth.about")}</small>
    </section>
  );
}
