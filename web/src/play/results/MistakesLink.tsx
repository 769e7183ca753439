import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { mistakesOf } from "./mistakes.ts";
import { useEveryonesResults } from "./saved.ts";

/** Only while someone who played that result's game here has a card left to master. */
export function MistakesLink({ id = "" }: { id: string | undefined }) {
  const results = useEveryonesResults([id]);
  if (!results?.some((result) => mistakesOf([result]).length)) return null;
  return (
    <Link to={`#practise/mistakes/${id}`} icon="target">
      {t(results.length > 1 ? "mistakes.ours" : "mistakes.mine")}
    </Link>
  );
}
