import { useState } from "preact/hooks";
import { BallIcon } from "../card/Ball.tsx";
import { exploreLink } from "../card/choosing/link.ts";
import { Key } from "../card/Key.tsx";
import { MirrorView } from "../card/MirrorView.tsx";
import { PlayedView } from "../card/PlayedView.tsx";
import { STEP } from "../card/steps.ts";
import { Workings } from "../card/Workings.tsx";
import { pointsInWords } from "../card/words.ts";
import { t } from "../platform/words.ts";
import { COLOURS } from "../rules/card.ts";
import type { View } from "../rules/mirror.ts";
import { count, rank } from "../rules/score.ts";
import { Link } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { isBest } from "./answers.ts";

interface Answer {
  card: string;
  view: View;
}

const named = ({ line, facing }: View) => t("count.view", { line, facing: t(`facing.${facing}`) });

export function verdictInWords({ card, view }: Answer): string {
  const best = rank(card)[0];
  const fields = { line: best.line, points: pointsInWords(card, best) };
  if (isBest(card, view)) return t("practice.right", fields);
  return t(view.line === best.line ? "practice.wrongSide" : "practice.wrongLine", fields);
}

export function ExploreLink({ card, view }: Answer) {
  return <Link to={exploreLink(card, view)}>{t("practice.explore")}</Link>;
}

/** A right answer is played out. A wrong one stands beside the best, and each can be played. */
export function Verdict({ card, view, onCount }: Answer & { onCount(answer: Answer): void }) {
  if (isBest(card, view)) {
    return (
      <>
        <PlayedView card={card} view={view} />
        <div class="unseen">
          <Workings card={card} view={view} />
        </div>
      </>
    );
  }
  const half = (word: "yours" | "best", shown: View) => {
    const { red, blue, green, yellow } = count(card, shown);
    return (
      <button type="button" class={word} onClick={() => onCount({ card, view: shown })}>
        <b>{t(`practice.${word}`)}</b>
        <span class="unseen">{named(shown)}</span>
        <MirrorView card={card} view={shown} step={STEP.image} small />
        <span class="tally" aria-hidden="true">
          {COLOURS.map((colour, n) => (
            <span key={colour}>
              <BallIcon colour={colour} />
              {[red, blue, green, yellow][n]}
            </span>
          ))}
        </span>
        <strong>{pointsInWords(card, shown)}</strong>
        <small>{t("practice.how")}</small>
      </button>
    );
  };
  return (
    <div class="beside">
      {half("yours", view)}
      {half("best", rank(card)[0])}
    </div>
  );
}

/** The key to scoring, and a dialog that counts a view. It stays open as the board moves on. */
export function useCounted() {
  const [opened, open] = useState<Answer>();
  const below = (
    <>
      <Key />
      {opened && (
        <Dialog title={named(opened.view)} onClose={() => open(undefined)}>
          <div class="figure">
            <PlayedView {...opened} />
          </div>
          <Workings {...opened} />
          <p class="hint">{t("count.rule")}</p>
        </Dialog>
      )}
    </>
  );
  return { open, below };
}
