import { useEffect, useState } from "preact/hooks";
import { refreshGame } from "../../backend/games.ts";
import { listedGames, type SavedGame } from "../../backend/savedGames.ts";
import { isLocal } from "../../platform/edition.ts";
import { askToKeep, isAllStored } from "../../platform/stored.ts";
import { listOf, locale, t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Medal } from "../ending/Medal.tsx";
import { ordinal } from "../ending/words.ts";
import { fetchResults } from "../results/kept.ts";
import { forgetResult, type GameResult, keptResults } from "../results/saved.ts";
import { nameInWords } from "../results/words.ts";
import { Removal } from "./Removal.tsx";
import "./games.css";

/** A game, its result, or both. */
interface Entry {
  key: string;
  names: string[];
  playedAt: number;
  game?: SavedGame;
  result?: GameResult;
}

/** The unfinished ones first, and otherwise the latest first. */
export function allEntries(): Entry[] {
  const [games, results] = [listedGames(), keptResults()];
  const entries: Entry[] = games.map((game) => {
    const result = results.find(({ id }) => id === game.result);
    return { key: game.code, names: game.names, playedAt: game.playedAt, game, result };
  });
  for (const result of results) {
    if (games.some((game) => game.result === result.id)) continue;
    const names = result.players.map(({ name }) => nameInWords(name));
    entries.push({ key: result.id, names, playedAt: result.playedAt, result });
  }
  const isOver = ({ game }: Entry) => +(!game || game.phase === "over");
  return entries.sort((a, b) => isOver(a) - isOver(b) || b.playedAt - a.playedAt);
}

/** The first `most` of this device's games. */
export function GameList({ most }: { most: number }) {
  const [removing, setRemoving] = useState<Entry>();
  const entries = allEntries();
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
      {keptHere && !isAllStored() && <p class="problem">{t("local.unsaved")}</p>}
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
              forgetResult(removing.result?.id);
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

function Summary({ names, playedAt, game, result }: Entry) {
  const day = new Date(playedAt).toLocaleString(locale, {
    hour: "numeric",
    minute: "2-digit",
    day: "numeric",
    month: "short",
  });
  const players = [...(result?.players ?? [])].sort((a, b) => a.place - b.place);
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
        {players.map(({ name, place, total }) => (
          <small key={name} class="result">
            {t(players.length > 1 ? "results.theirs" : "results.yours", {
              name: nameInWords(name),
              place: ordinal(place),
              seats: result?.seats ?? 0,
              points: t("points", { n: total }),
            })}
          </small>
        ))}
        <small>{best ? day : `${stage} · ${day}`}</small>
      </span>
    </>
  );
}
