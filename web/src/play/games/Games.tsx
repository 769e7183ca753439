import { useEffect, useState } from "preact/hooks";
import { restoreList } from "../../backend/local/tables.ts";
import { knownGames, listedGames } from "../../backend/savedGames.ts";
import { t } from "../../platform/words.ts";
import { ProfileBadge } from "../../profile/Badge.tsx";
import { currentProfile } from "../../profile/profiles.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { mistakesOf } from "../results/mistakes.ts";
import { sharesOf } from "../results/results.ts";
import { type GameResult, useEveryonesResults } from "../results/saved.ts";
import { entriesOf, GameList } from "./GameList.tsx";
import { Growth } from "./Growth.tsx";

const AT_A_TIME = 20;

/** `#games`: how someone is getting on, and every game of this device. */
export default function Games() {
  const [most, setMost] = useState(AT_A_TIME);
  const [isRead, setRead] = useState(false);
  useEffect(() => void restoreList().then(() => setRead(true)), []);
  const results = useEveryonesResults();
  if (!isRead || !results) return null;
  const entries = entriesOf(listedGames(knownGames()), results);
  const count = entries.length;
  return (
    <Page class="all-games" title={t("games.title")}>
      <ProfileBadge />
      <Progress results={results.filter(({ profile }) => profile === currentProfile().id)} />
      {count > 0 ? (
        <section class="games">
          <h2>{t("results.all")}</h2>
          <GameList entries={entries} most={most} />
          {count > most && (
            <Button kind="quiet" onClick={() => setMost(most + AT_A_TIME)}>
              {t("results.more")}
            </Button>
          )}
        </section>
      ) : (
        <Link to="" kind="primary" icon="play">
          {t("home.play")}
        </Link>
      )}
    </Page>
  );
}

function Progress({ results }: { results: GameResult[] }) {
  if (!results.length) return <p>{t("results.none")}</p>;
  const figures = [
    ["results.played", results.length],
    ["results.won", results.filter(({ place }) => place === 1).length],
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
