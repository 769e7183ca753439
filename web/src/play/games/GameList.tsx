import { useEffect, useState } from "preact/hooks";
import { refreshGame } from "../../backend/games.ts";
import type { SavedGame } from "../../backend/savedGames.ts";
import { isLocal } from "../../platform/edition.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { listOf, locale, t } from "../../platform/words.ts";
import { currentProfile, nameOf, profileById } from "../../profile/profiles.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Medal } from "../ending/Medal.tsx";
import { ordinal } from "../ending/words.ts";
import { fetchResults } from "../results/kept.ts";
import { forgetResult, type GameResult } from "../results/saved.ts";
import { Removal } from "./Removal.tsx";
import "./games.css";

/** A game, its result, or both. */
interface Entry {
  key: string;
  names: string[];
  playedAt: number;
  game?: SavedGame;
  results: OwnResult[];
}

type OwnResult = GameResult & { profile: string };

const nameIn = ({ profile }: OwnResult) => nameOf(profileById(profile) ?? currentProfile());

/** The unfinished ones first, and otherwise the latest first. */
export function entriesOf(games: SavedGame[], results: OwnResult[]): Entry[] {
  const byId = new Map<string | undefined, OwnResult[]>();
  for (const result of results) byId.set(result.id, [...(byId.get(result.id) ?? []), result]);
  const entries: Entry[] = games.map((game) => ({
    ...game,
    key: game.code,
    game,
    results: byId.get(game.result) ?? [],
  }));
  for (const game of games) byId.delete(game.result);
  for (const [key = "", results] of byId) {
    entries.push({ key, names: results.map(nameIn), playedAt: results[0]?.playedAt ?? 0, results });
  }
  const isOver = ({ game }: Entry) => +(!game || game.phase === "over");
  return entries.sort((a, b) => isOver(a) - isOver(b) || b.playedAt - a.playedAt);
}

/** The first `most` of the entries. */
export function GameList({ entries, most }: { entries: Entry[]; most: number }) {
  const [removing, setRemoving] = useState<Entry>();
  const shown = entries.slice(0, most);
  // The others may have finished a game, or deleted it, since this device left.
  useEffect(() => {
    for (const { game } of shown) if (game && game.phase !== "over") refreshGame(game);
  }, [most]);
  useEffect(() => {
    const left = new AbortController();
    fetchResults(left.signal);
    return () => left.abort();
  }, [entries.filter(({ game }) => game?.phase === "over").length]);
  const keptHere = entries.some(({ game }) => !game || isLocal(game.code));
  useEffect(() => void (keptHere && askToKeep()), [keptHere]);
  const close = () => setRemoving(undefined);
  return (
    <>
      <ul class="game-list">
        {shown.map((entry) => (
          <li key={entry.key} class="row">
            {entry.game ? (
              <Link to={`t/${entry.game.code}`}>
                <Summary {...entry} />
              </Link>
            ) : (
              <div class="past">
                <Summary {...entry} />
              </div>
            )}
            <Button
              kind="round"
              icon="trash"
              label={t("games.remove", { names: listOf(entry.names) })}
              onClick={() => setRemoving(entry)}
            />
          </li>
        ))}
      </ul>
      {removing?.game && <Removal code={removing.game.code} mayForget onClose={close} />}
      {removing && !removing.game && (
        <Dialog title={listOf(removing.names)} onClose={close}>
          <p>{t("results.forgetHint")}</p>
          <Button
            icon="trash"
            class="danger"
            onClick={() => {
              forgetResult(removing.results[0]?.id);
              close();
            }}
          >
            {t("results.forget")}
          </Button>
        </Dialog>
      )}
    </>
  );
}

function Summary({ names, playedAt, game, results }: Entry) {
  const day = new Date(playedAt).toLocaleString(locale, {
    hour: "numeric",
    minute: "2-digit",
    day: "numeric",
    month: "short",
  });
  const players = [...results].sort((a, b) => a.place - b.place);
  const [best] = players;
  const stage =
    game &&
    (game.phase === "playing"
      ? t("round", { round: game.round, rounds: game.rounds })
      : t(`games.${game.phase}`));
  return (
    <>
      {best && players.length === 1 ? (
        <Medal place={best.place} />
      ) : (
        <Icon name={best ? "people" : game?.phase === "over" ? "sheet" : "play"} />
      )}
      <span>
        <bdi>{listOf(names)}</bdi>
        {players.map((result) => (
          <small key={result.profile} class="result">
            {t(players.length > 1 ? "results.theirs" : "results.yours", {
              name: nameIn(result),
              place: ordinal(result.place),
              seats: result.seats,
              points: t("points", { n: result.total }),
            })}
          </small>
        ))}
        <small>{best ? day : `${stage} · ${day}`}</small>
      </span>
    </>
  );
}
