// The daily card's tries: on the card, under it, and in the result.

import { FacingIcon } from "../../card/FacingIcon.tsx";
import { moveTo } from "../../card/shapes.ts";
import { pointsInWords } from "../../card/words.ts";
import { t } from "../../platform/words.ts";
import { ends, heading, type View } from "../../rules/mirror.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Mark } from "../Mark.tsx";
import { type Day, marks, outcomes } from "./days.ts";

/** A cross by each end of the line, on the side that was tried: its other side is still open. */
export function Crosses({ view }: { view: View }) {
  const [dx, dy] = heading(view.facing);
  return (
    <g class="crossed" data-view={`${view.line} ${view.facing}`}>
      {ends(view.line).map((at) => (
        <g key={`${at}`} transform={`${moveTo(at)} translate(${22 * dx} ${20 * dy})`}>
          <Mark right={false} />
        </g>
      ))}
    </g>
  );
}

export function Miss({ card, view, onOpen }: { card: string; view: View; onOpen(): void }) {
  const points = pointsInWords(card, view);
  return (
    <Button class="miss" onClick={onOpen}>
      <FacingIcon facing={view.facing} />
      <span>
        {t("card.line", { line: view.line })} <small>{points}</small>
      </span>
      <span class="unseen">{t(`facing.${view.facing}`)}</span>
    </Button>
  );
}

/** Not every device has emoji. They stay in the text, for someone who selects and copies it. */
export function DrawnMarks({ day }: { day: Day }) {
  return (
    <>
      <span class="unseen">{marks(day)}</span>
      {outcomes(day).map((outcome, n) => (
        <span key={n} class={`outcome ${outcome}`}>
          {outcome !== "spare" && <Icon name={outcome === "solved" ? "tick" : "close"} />}
        </span>
      ))}
    </>
  );
}
