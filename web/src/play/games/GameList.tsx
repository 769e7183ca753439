import { useEffect, useState } from "preact/hooks";
import { restoreList } from "../../backend/local/tables.ts";
import { knownGames, listedGames, recallLatest, type SavedGame } from "../../backend/savedGames.ts";
import { MOST_SEATS } from "../../facts.gen.ts";
import { isLocal } from "../../platform/edition.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { listOf, locale, t } from "../../platform/words.ts";
import { nameOf, type Profile, profileById, profiles } from "../../profile/profiles.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { namesInChallenge } from "../challenge/names.ts";
import { Medal } from "../ending/Medal.tsx";
import { ordinal } from "../ending/title.ts";
import { namesIn } from "../players/people.ts";
import { catchUp } from "../results/kept.ts";
import { forgetResult, type GameResult, gameResults } from "../results/saved.ts";
import { Removal } from "./Removal.tsx";

const AT_A_TIME = 20;

type Credited = GameResult & { profile: Profile };

/** A game, its results, or both. */
interface Entry {
  key: string;
  names: string[];
  playedAt: number;
  game?: SavedGame;
  /** The winner's first. */
  results: Credited[];
}

/** The unfinished ones first, and otherwise the latest first. */
function entriesOf(games: SavedGame[], results: Credited[]): Entry[] {
  const resultsOf = (id: string | undefined) =>
    results.filter((result) => result.id === id).sort((a, b) => a.place - b.place);
  const entries = new Map<string, Entry>();
  for (const result of results) {
    const { id, playedAt } = result;
    if (games.some((game) => game.result === id)) continue;
    const names =
      namesInChallenge(result, result.profile) ??
      resultsOf(id).map(({ profile }) => nameOf(profile));
    entries.set(id, { key: id, names, playedAt, results: resultsOf(id) });
  }
  for (const game of games) {
    const { code: key, playedAt, result } = game;
    entries.set(key, { key, names: namesIn(game), playedAt, game, results: resultsOf(result) });
  }
  const isOver = ({ game }: Entry) => Number(!game || game.phase === "over");
  return [...entries.values()].sort((a, b) => isOver(a) - isOver(b) || b.playedAt - a.playedAt);
}

/** At least the first `most` entries, if there are so many. Undefined until some are read. */
function useEntries(most: number): Entry[] | undefined {
  const [results, setResults] = useState<Credited[]>();
  const read = gameResults.use(`latest ${most}`, async () => {
    await recallLatest(most);
    return gameResults.latest(most * MOST_SEATS);
  });
  // The page on screen stays while the next is read.
  useEffect(() => {
    if (!read) return;
    setResults(
      read.flatMap(({ owner, record }) => {
        const profile = profileById(owner);
        return profile ? { ...record, profile } : [];
      }),
    );
  }, [read, profiles().map(nameOf).join()]);
  return results && entriesOf(listedGames(knownGames()), results);
}

/** This device's games and finished challenges, a page at a time. */
export function GameList() {
  const [most, setMost] = useState(AT_A_TIME);
  const [removing, setRemoving] = useState<Entry>();
  const entries = useEntries(most + 1);
  const shown = entries?.slice(0, most) ?? [];
  const games = shown.flatMap(({ game }) => game ?? []);
  useEffect(() => {
    const left = new AbortController();
    catchUp(games, left.signal);
    return () => left.abort();
  }, [`${games.map(({ code }) => code).sort()}`]);
  // Only every table itself can show an entry that a crash has lost, so that waits for the last page.
  const isLastPage = !!entries && entries.length <= most;
  useEffect(() => void (isLastPage && restoreList()), [isLastPage]);
  const keptHere = shown.some(({ game }) => !game || isLocal(game.code));
  useEffect(() => void (keptHere && askToKeep()), [keptHere]);
  const close = () => setRemoving(undefined);
  if (!entries) return null;
  if (!entries.length) {
    return (
      <Link to="" kind="primary" icon="play">
        {t("home.play")}
      </Link>
    );
  }
  return (
    <section class="games">
      <h2>{t("results.all")}</h2>
      <ul class="game-list">
        {shown.map((entry) => (
          <li key={entry.key} class="row">
            <Row {...entry} />
            <Button
              kind="round"
              icon="trash"
              label={t("games.remove", { names: listOf(entry.names) })}
              onClick={() => setRemoving(entry)}
            />
          </li>
        ))}
      </ul>
      {entries.length > most && (
        <Button kind="quiet" onClick={() => setMost(most + AT_A_TIME)}>
          {t("results.more")}
        </Button>
      )}
      {removing?.game && <Removal code={removing.game.code} mayForget onClose={close} />}
      {removing && !removing.game && (
        <Confirm
          danger
          title={listOf(removing.names)}
          action={t("results.forget")}
          onConfirm={() => forgetResult(removing.key)}
          onClose={close}
        >
          {t("results.forgetHint")}
        </Confirm>
      )}
    </section>
  );
}

function Row(entry: Entry) {
  const { game, results } = entry;
  const [result] = results;
  const summary = <Summary {...entry} />;
  if (game) return <Link to={`t/${game.code}`}>{summary}</Link>;
  if (!result?.challenge) return <div class="past">{summary}</div>;
  return <Link to={`#challenge/${result.challenge}/${result.profile.id}`}>{summary}</Link>;
}

function Emblem({ game, results: [first, second] }: Entry) {
  if (first?.challenge) return <Icon name="ghost" />;
  if (second) return <Icon name="people" />;
  if (first) return <Medal place={first.place} />;
  return <Icon name={game?.phase === "over" ? "sheet" : "play"} />;
}

function stageOf({ phase, round, rounds }: SavedGame): string {
  return phase === "playing" ? t("round", { round, rounds }) : t(`games.${phase}`);
}

function scoreOf({ profile, place, seats, total }: Credited, names: string[]): string {
  const points = t("points", { n: total });
  if (seats < 2) return points;
  const word = profiles().length > 1 && names.length > 1 ? "results.theirs" : "results.yours";
  return t(word, { name: nameOf(profile), place: ordinal(place), seats, points });
}

const WHEN = { hour: "numeric", minute: "2-digit", day: "numeric", month: "short" } as const;

function Summary(entry: Entry) {
  const { names, playedAt, game, results } = entry;
  const notes = [
    results[0]?.challenge && t("games.challenge"),
    (game?.junior || results[0]?.junior) && t("deck.junior.cards"),
    (game?.helped || results[0]?.helped) && t("games.helped"),
    game && !results.length && stageOf(game),
    // Some challenges were stored with no date.
    playedAt && new Date(playedAt).toLocaleString(locale, WHEN),
  ];
  return (
    <>
      <Emblem {...entry} />
      <span>
        <bdi translate={false}>{listOf(names)}</bdi>
        {results.map((result) => (
          <small key={result.profile.id} class="result">
            {scoreOf(result, names)}
          </small>
        ))}
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
    </>
  );
}
