import { explain } from "../../backend/explain.ts";
import { deleteGame } from "../../backend/games.ts";
import { savedGame } from "../../backend/savedGames.ts";
import { isLocal } from "../../platform/edition.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";

export default function Damaged({ code }: { code: string }) {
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
