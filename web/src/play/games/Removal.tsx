import { useEffect, useState } from "preact/hooks";
import { deleteGame, refreshGame } from "../../backend/games.ts";
import { forgetGame, savedGame } from "../../backend/savedGames.ts";
import { isLocal } from "../../platform/edition.ts";
import { listOf, t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { namesIn } from "../players/people.ts";
import { forgetResult } from "../results/saved.ts";
import { giveUpSeats } from "../table/leaving.ts";

interface Props {
  code: string;
  /** Also offer to take the game off this device only. */
  mayForget?: boolean;
  onClose(): void;
}

/** Asks before a game is deleted, which only its opener may do, or forgotten. */
export function Removal({ code, mayForget, onClose }: Props) {
  const game = savedGame(code);
  const [forgetting, setForgetting] = useState(false);
  const gone = !game?.names.length;
  useEffect(() => void (game && refreshGame(game)), []);
  useEffect(() => void (gone && onClose()), [gone]);
  if (!game || gone) return null;
  // A game that is kept here has no other players, and would be out of reach once forgotten.
  const local = isLocal(code);
  const deletes = local || (game.opened && !forgetting);
  const remove = async () => {
    if (deletes) await deleteGame(game);
    else {
      if (game.phase !== "over") await giveUpSeats(code);
      forgetGame(code);
    }
    forgetResult(game.result);
  };
  const words = () => {
    if (local) return ["local.deleteHint", "games.deleteThis"] as const;
    if (deletes) return ["games.deleteHint", "games.delete"] as const;
    if (game.opened) return ["games.forgetOwnHint", "games.forgetAnyway"] as const;
    return ["games.forgetHint", "games.forget"] as const;
  };
  const [hint, action] = words();
  const forget = <Button onClick={() => setForgetting(true)}>{t("games.forget")}</Button>;
  return (
    <Confirm
      title={listOf(namesIn(game))}
      action={t(action)}
      danger
      instead={mayForget && deletes && !local && forget}
      onConfirm={remove}
      onClose={onClose}
    >
      {t(hint)}
    </Confirm>
  );
}

/** For the opener, on any of a table's screens. */
export function DeleteButton({ code }: { code: string }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="trash" onClick={() => setAsking(true)}>
        {t("games.deleteThis")}
      </Button>
      {asking && <Removal code={code} onClose={() => setAsking(false)} />}
    </>
  );
}
