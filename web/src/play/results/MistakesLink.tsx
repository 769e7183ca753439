import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { mistakesOf } from "./mistakes.ts";
import { keptResults } from "./saved.ts";
import { mistakesInGame } from "./words.ts";

/** Only while someone who played that result's game here has a card left to master. */
export function MistakesLink({ id }: { id: string | undefined }) {
  const result = keptResults().find((each) => each.id === id);
  if (!result?.players.some(({ name }) => mistakesOf([result], name).length)) return null;
  return (
    <Link to={mistakesInGame(result.id)} icon="target">
      {t(result.players.length > 1 ? "mistakes.ours" : "mistakes.mine")}
    </Link>
  );
}
