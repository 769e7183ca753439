import { t } from "../../platform/words.ts";
import { type View, viewsOf } from "../../rules/mirror.ts";
import { count, rank } from "../../rules/score.ts";
import { Icon } from "../../ui/Icon.tsx";
import { FacingIcon } from "../FacingIcon.tsx";
import { number } from "../numbers.ts";
import { useVariant } from "../variant.ts";
import { viewInWords } from "../words.ts";
import "./results.css";

interface Props {
  card: string;
  view: View;
  onPick(view: View): void;
}

/** Both results of each line. Each moves the mirror there. */
export function Results({ card, view, onPick }: Props) {
  const { lines } = useVariant();
  const [best] = rank(card, lines);
  const result = (other: View) => {
    const { points } = count(card, other);
    const words = `${viewInWords(other)}, ${t("points", { n: points })}`;
    return (
      <button
        type="button"
        key={other.facing}
        class={points === best.points ? "starred" : undefined}
        aria-label={points === best.points ? t("explore.best", { result: words }) : words}
        aria-pressed={other.line === view.line && other.facing === view.facing}
        data-result={`${other.line} ${other.facing}`}
        onClick={() => onPick(other)}
      >
        <FacingIcon facing={other.facing} />
        {number(points)}
        {points === best.points && <Icon name="star" />}
      </button>
    );
  };
  return (
    <ul class="all-results" aria-label={t("explore.all", { n: 2 * lines.length })}>
      {lines.map((line) => (
        <li key={line}>
          <b aria-hidden="true">{line}</b>
          {viewsOf(line).map(result)}
        </li>
      ))}
    </ul>
  );
}
