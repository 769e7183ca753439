// The projector's one frame. Cards, puzzles and a live class each tell it which slide is up.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../platform/words.ts";
import type { PuzzleScene } from "../../puzzle/PuzzleStage.tsx";
import { Button } from "../../ui/Button.tsx";
import { Stage } from "../../ui/Stage.tsx";
import { useClicker } from "./useClicker.ts";
import { useOffer } from "./useOffer.ts";
import "../../puzzle/stage.css";
import "./projector.css";

export interface Slide extends PuzzleScene {
  back?(): void;
  next?: { label: string; run(): void; repeats?: boolean };
  /** Set while the prompt is a question. A clicker needs two presses to show its answer. */
  reveal?: { label: string; run(): void; answered?: "none" | "some" | "all" };
  /** Said under a question. */
  hint?: string;
  /** Set while an answer is put down, with these keys and with no buttons but the slide's own. */
  takesKey?(key: string): boolean;
}

interface Props {
  slide: Slide;
  /** Changes with each step. */
  step: string;
  bar: ComponentChildren;
  above?: ComponentChildren;
  class?: string;
}

export function Projector({ slide, step, bar, above, class: more = "" }: Props) {
  const { board, prompt, actions, aside, pictured, back, next, reveal, hint, takesKey } = slide;
  const offer = useOffer();
  useLayoutEffect(() => {
    offer.withdraw();
    // Once a keyboard has pressed a button, the space bar must step and not press the button again.
    document.querySelector<HTMLElement>(".projector h1")?.focus({ preventScroll: true });
  }, [step]);

  function forward() {
    if (next) next.run();
    else if (reveal?.answered === "all") reveal.run();
    else if (reveal) offer.press(reveal.run);
  }
  const backward = offer.armed ? offer.withdraw : back;
  useClicker({ forward, backward, leaves: takesKey });

  const question = (
    <>
      <strong class="question">{prompt}</strong>
      <small class={offer.armed ? "note armed" : "note"}>
        {offer.armed ? t("projector.armed") : hint}
      </small>
    </>
  );
  const buttons = (
    <>
      {!takesKey && <StepBack onClick={backward} />}
      {actions}
      {reveal && (
        <Button
          key="reveal"
          kind={reveal.answered === "all" ? "primary" : "plain"}
          // With no answer in yet, the touch is more likely left over from the last puzzle.
          onClick={reveal.answered === "none" ? forward : reveal.run}
        >
          {reveal.label}
        </Button>
      )}
      {next && (
        <Button key="next" kind="primary" repeats={next.repeats} onClick={next.run}>
          {next.label}
        </Button>
      )}
    </>
  );
  return (
    <Stage
      class={`projector ${pictured ? "pictured" : ""} ${more}`}
      bar={bar}
      above={above}
      prompt={reveal ? question : prompt}
      actions={buttons}
      below={aside}
    >
      {board}
    </Stage>
  );
}

export function StepBack({ onClick }: { onClick?(): void }) {
  const label = t("projector.back");
  return (
    <Button kind="round" repeats icon="back" label={label} disabled={!onClick} onClick={onClick} />
  );
}
