import { useEffect, useState } from "preact/hooks";
import { deleteGame, refreshGame } from "../../backend/games.ts";
import { forgetGame, savedGame } from "../../backend/savedGames.ts";
import { isLocal } from "../../platform/edition.ts";
import { listOf, t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { forgetResult } from "../results/saved.ts";
import { giveUpSeats } from "../table/leaving.ts";

interface Props {
  code: string;
  /** Also offer to take the game off this device only. */
  mayForget?: boolean;
  onClose(): void;
}

/** Asks before a game is deleted, which only its opener may do, or forgotten. */
export default function RemovalDialog({ code, mayForget, onClose }: Props) {
  const game = savedGame(code);
  const { run, busy, problem } = useTask();
  const [warned, setWarned] = useState(false);
  const gone = !game?.names.length;
  useEffect(() => void (game && refreshGame(game)), []);
  useEffect(() => void (gone && onClose()), [gone]);
  if (!game || gone) return null;
  // A game that is kept here has no other players, and would be out of reach once forgotten.
  const local = isLocal(code);
  const forget = () => {
    if (game.opened && !warned) return setWarned(true);
    run(async () => {
      if (game.phase !== "over") await giveUpSeats(code);
      forgetGame(code);
      forgetResult(game.result);
    });
  };
  const hint = warned
    ? "games.forgetOwnHint"
    : game.opened
      ? "games.deleteHint"
      : "games.forgetHint";
  return (
    <Dialog title={listOf(game.names)} onClose={onClose}>
      <div class="stack">
        <p role="status">{t(local ? "local.deleteHint" : hint)}</p>
        <Problem>{problem}</Problem>
        {(game.opened || local) && (
          <Button
            icon="trash"
            class="danger"
            disabled={busy}
            onClick={() => run(() => deleteGame(game).then(() => forgetResult(game.result)))}
          >
            {t(local ? "games.deleteThis" : "games.delete")}
          </Button>
        )}
        {mayForget && !local && (
          <Button key={warned} disabled={busy} onClick={forget}>
            {t(warned ? "games.forgetAnyway" : "games.forget")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
