import { useState } from "preact/hooks";
import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { mistakesOf } from "../results/mistakes.ts";
import { peopleOf, sharesOf, showingOf } from "../results/results.ts";
import { keptResults } from "../results/saved.ts";
import { mistakesBy, nameInWords } from "../results/words.ts";
import { allEntries, GameList } from "./GameList.tsx";
import { Growth } from "./Growth.tsx";

const AT_A_TIME = 20;

/** `#games`: how someone is getting on, and every game of this device. */
export default function Games() {
  const [most, setMost] = useState(AT_A_TIME);
  const count = allEntries().length;
  return (
    <Page class="all-games" title={t("games.title")}>
      <Progress />
      {count > 0 ? (
        <section class="games">
          <h2>{t("results.all")}</h2>
          <GameList most={most} />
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

function Progress() {
  const results = keptResults();
  const people = peopleOf(results);
  // Kept in the history, so that Back finds the same person.
  const [chosen, setChosen] = useState<string | undefined>(history.state?.person);
  const choose = (person: string) => {
    setChosen(person);
    history.replaceState({ ...history.state, person }, "");
  };
  const name = people.find((person) => person === chosen) ?? people[0];
  if (name === undefined) return <p>{t("results.none")}</p>;
  const showings = results.flatMap((result) => showingOf(result, name) ?? []);
  const figures = [
    ["results.played", showings.length],
    ["results.won", showings.filter(({ place }) => place === 1).length],
    ["results.mastered", showings.flatMap(({ mastered }) => mastered).length],
  ] as const;
  const mistakes = mistakesOf(results, name).length;
  return (
    <>
      {people.length > 1 && (
        <label class="row">
          {t("results.who")}
          <select
            class="spring"
            value={name}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {people.map((person) => (
              <option key={person} value={person} translate={false}>
                {nameInWords(person)}
              </option>
            ))}
          </select>
        </label>
      )}
      <ul class="tallies">
        {figures.map(([word, n]) => (
          <li key={word}>
            <b>{n}</b> {t(word, { n })}
          </li>
        ))}
      </ul>
      <Growth shares={sharesOf(results, name)} />
      {mistakes > 0 ? (
        <Link to={mistakesBy(name)} kind="primary" icon="target">
          {t("mistakes.mine")}
        </Link>
      ) : (
        <p class="hint">{t("mistakes.none")}</p>
      )}
    </>
  );
}
