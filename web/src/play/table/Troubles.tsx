// Why there is no game to play. None of these is lazy: they must show when nothing can be fetched.

import type { Halt } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { deleteGame } from "../../backend/games.ts";
import { savedGame } from "../../backend/savedGames.ts";
import { isLocal } from "../../platform/edition.ts";
import { offline } from "../../platform/offline.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";

export function Unreachable() {
  return (
    <Page title={t("away.title")}>
      <p>{t("away.game")}</p>
      {offline.copy.value === "ready" && <p>{t("away.kept")}</p>}
    </Page>
  );
}

export function Blocked() {
  return (
    <Page title={t("blocked.title")}>
      <p>{t("blocked.why")}</p>
      <p>{t("blocked.instead")}</p>
      <nav class="stack">
        <Link to="#practise" kind="primary" icon="star">
          {t("home.practise")}
        </Link>
        <Link to="#decks" icon="pencil">
          {t("home.make")}
        </Link>
        <Link to="#print" icon="printer">
          {t("home.print")}
        </Link>
      </nav>
    </Page>
  );
}

export function Halted({ why, onRetry }: { why: Halt; onRetry(): void }) {
  const elsewhere = why === "other_tab";
  return (
    <Page title={t(elsewhere ? "local.elsewhere" : "damaged.title")}>
      <p>{explain(why)}</p>
      <Button kind="primary" onClick={onRetry}>
        {t(elsewhere ? "local.playHere" : "retry")}
      </Button>
    </Page>
  );
}

export function Damaged({ code }: { code: string }) {
  const { run, busy, problem } = useTask();
  const game = savedGame(code);
  const remove = () => game && run(() => deleteGame(game).then(() => go("", "replaceState")));
  return (
    <Page title={t("damaged.title")}>
      <p>{explain("table_damaged")}</p>
      <Problem>{problem}</Problem>
      {game && game.opened !== false && (
        <Button icon="trash" class="danger" disabled={busy} onClick={remove}>
          {t(isLocal(code) ? "games.deleteThis" : "games.delete")}
        </Button>
      )}
    </Page>
  );
}

/** For a guest who had not sat down at the start. A child who is typing would miss a toast. */
export function TooLate({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("late.title")} onClose={onClose}>
      <div class="stack">
        <p>{t("late.hint")}</p>
        <Button kind="primary" onClick={onClose}>
          {t("late.watch")}
        </Button>
      </div>
    </Dialog>
  );
}
