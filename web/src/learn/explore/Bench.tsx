import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { InSight } from "../../card/choosing/InSight.tsx";
import { Results } from "../../card/choosing/Results.tsx";
import { MovableMirror } from "../../card/movable/MovableMirror.tsx";
import { movedTo, nudged, turnedRound } from "../../card/movable/settle.ts";
import { useVariant } from "../../card/variant.ts";
import { Workings } from "../../card/Workings.tsx";
import { pointsInWords, viewInWords } from "../../card/words.ts";
import { t } from "../../platform/words.ts";
import type { Line } from "../../protocol.gen.ts";
import type { View } from "../../rules/mirror.ts";
import { Button } from "../../ui/Button.tsx";
import { useKeys } from "../../ui/hooks.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Stage } from "../../ui/Stage.tsx";

/** With Shift, the arrows turn the mirror by eighths, and slide it by lines. */
const NUDGES: Record<string, [eighths: number, lines: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  card: string;
  view: View;
  bar: ComponentChildren;
  onMove(view: View): void;
}

/** The card with its mirror, the sum, and the other ways to move the mirror. */
export function Bench({ card, view, bar, onMove }: Props) {
  const { lines } = useVariant();
  const [all, setAll] = useState(false);
  const turn = () => onMove(turnedRound(view));
  const step = (by: number) =>
    onMove(movedTo(view, lines.at((lines.indexOf(view.line) + by) % lines.length) as Line));
  function push(eighths: number, by: number) {
    const near = nudged(view, eighths, by);
    // With no diagonal in play, the next direction is a quarter turn away.
    onMove(lines.includes(near.line) ? near : nudged(view, 2 * eighths, by));
  }
  useKeys(({ key, shiftKey }) => {
    const nudge = shiftKey && NUDGES[key];
    if (nudge) push(...nudge);
    else if (key === "ArrowLeft") step(-1);
    else if (key === "ArrowRight") step(1);
    else if (key === "ArrowUp" || key === "ArrowDown") turn();
    else return false;
    return true;
  });
  return (
    <Stage
      class={all ? "explore all" : "explore"}
      bar={bar}
      above={
        <>
          <div class="short-sum" aria-hidden="true">
            <Workings card={card} view={view} short />
          </div>
          <div class="long-sum">
            <Workings card={card} view={view} />
          </div>
        </>
      }
      prompt={
        <>
          <span>
            {viewInWords(view)} · <b>{pointsInWords(card, view)}</b>
          </span>
          <small>{t(all ? "explore.hintAll" : "explore.hint")}</small>
        </>
      }
      actions={
        <>
          <Button
            kind="round"
            repeats
            icon="back"
            label={t("explore.before")}
            onClick={() => step(-1)}
          />
          <Button repeats icon="replay" onClick={turn}>
            {t("explore.turn")}
          </Button>
          <Button kind="round" repeats label={t("explore.after")} onClick={() => step(1)}>
            <Icon name="back" turn={Math.PI} />
          </Button>
          <Button
            kind="round"
            label={t("explore.all", { n: 2 * lines.length })}
            aria-pressed={all}
            onClick={() => setAll(!all)}
          >
            {2 * lines.length}
          </Button>
        </>
      }
      below={
        <>
          {all && <Results card={card} view={view} onPick={onMove} />}
          <InSight card={card} view={view} />
        </>
      }
    >
      <MovableMirror card={card} view={view} offered={lines} onMove={onMove} />
    </Stage>
  );
}
