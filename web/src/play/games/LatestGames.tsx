import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { GameList } from "./GameList.tsx";

const SHOWN = 4;

/** The first page's short list. */
export default function LatestGames() {
  return (
    <section class="games">
      <h2>{t("games.title")}</h2>
      <Link to="#games" icon="chart">
        {t("results.open")}
      </Link>
      <GameList most={SHOWN} />
    </section>
  );
}
