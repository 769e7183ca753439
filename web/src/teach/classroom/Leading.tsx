import { useLayoutEffect, useState } from "preact/hooks";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import type { ClassTally, Puzzle, Question } from "../../protocol.gen.ts";
import type { PuzzleScene } from "../../puzzle/PuzzleStage.tsx";
import { asked } from "../../puzzle/scenes.tsx";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { useChange, useKeys } from "../../ui/hooks.ts";
import { Stage } from "../../ui/Stage.tsx";
import { Meter } from "../../ui/Steps.tsx";
import { Timer } from "../../ui/Timer.tsx";
import { linesOfClass } from "../classes/lines.ts";
import { Asking } from "../projector/Asking.tsx";
import { isBackward, isForward } from "../projector/clicker.ts";
import { useOffer } from "../projector/useOffer.ts";
import { ClassBar, refocus } from "./ClassBar.tsx";
import type { Led } from "./led.ts";
import { type Look, looksAt } from "./looks.ts";
import { revealed } from "./revealed.tsx";
import "../../puzzle/stage.css";
import "./leading.css";

/** One puzzle before the class: the question, and then each look at the answers. */
export function Leading({ led, question }: { led: Led; question: Question }) {
  const { state, send, deadline } = led;
  const { number, count, pupils, answered, tally } = state;
  const offered = linesOfClass(state);
  const { right = 0, answers = 0 } = state.score ?? {};
  const offer = useOffer();
  const [reached, setReached] = useState({ number, step: 0 });
  const [skipping, setSkipping] = useState(0);
  const looks = tally ? looksAt(question as Puzzle, tally) : [];
  const step = reached.number === number ? Math.min(reached.step, looks.length - 1) : 0;
  const look = looks[step];
  const isLast = step === looks.length - 1;
  const allIn = pupils > 0 && answered >= pupils;

  useLayoutEffect(refocus, [number, look?.at, step]);
  useLayoutEffect(offer.withdraw, [number, !look]);
  useChange(number, () => play("flip"));
  useChange(answered, (before) => answered > before && play(allIn ? "points" : "pawn", answered));
  useChange(look?.at, () => look && play(look.at === "right" ? "points" : "mirror"));

  const reveal = () => send({ type: "reveal", number });
  const skip = () => send({ type: "skip", number });
  const askNext = () => send({ type: "ask", number: number + 1 });
  const stepOn = () => (isLast ? askNext() : setReached({ number, step: step + 1 }));
  const stepBack = () => setReached({ number, step: Math.max(step - 1, 0) });
  useKeys((event) => {
    if (isBackward(event) && look) stepBack();
    else if (isBackward(event)) offer.withdraw();
    else if (!isForward(event)) return false;
    else if (look) stepOn();
    else if (allIn) reveal();
    else offer.press(reveal);
    return true;
  });

  function asking(): PuzzleScene {
    const actions = (
      <>
        <Button key="skip" onClick={() => setSkipping(number)}>
          {t("led.skip")}
        </Button>
        <Button
          key="reveal"
          kind={allIn ? "primary" : "plain"}
          // With no answer in yet, the touch is more likely left over from the last puzzle.
          onClick={() => (answered ? reveal() : offer.press(reveal))}
        >
          {t("projector.reveal")}
        </Button>
      </>
    );
    const prompt = <Asking question={question} armed={offer.armed} />;
    return { ...asked(question, { offered }), prompt, actions };
  }
  function showing(look: Look, tally: ClassTally): PuzzleScene {
    const onward = t(number < count ? "projector.skip" : "led.finish");
    const actions = (
      <>
        <Button
          kind="round"
          repeats
          icon="back"
          label={t("class.back")}
          disabled={!step}
          onClick={stepBack}
        />
        <Button key="next" kind="primary" onClick={stepOn}>
          {isLast ? onward : t("next")}
        </Button>
        {!isLast && <Button kind="round" icon="skip" label={onward} onClick={askNext} />}
      </>
    );
    return { ...revealed(question as Puzzle, tally, look, offered), actions };
  }

  const { board, prompt, actions, aside } = look && tally ? showing(look, tally) : asking();
  const above = look ? (
    // Right answers, and not points: a few bad mirrors can take a whole class below zero.
    <Meter part={right} whole={answers} text={t("led.score", { n: right, answers })} />
  ) : (
    <>
      <Meter part={answered} whole={pupils} text={t("led.answered", { n: answered, pupils })} />
      {deadline !== undefined && <Timer at={deadline} />}
      <span class="unseen" role="status">
        {allIn && t("led.allIn")}
      </span>
    </>
  );
  return (
    <>
      <Stage
        class={`led ${question.picture ? "with-picture" : ""} ${look ? "" : "asking"}`}
        bar={<ClassBar led={led} title={t("projector.place", { at: number, count })} />}
        {...{ above, prompt, actions }}
        below={aside}
      >
        {board}
      </Stage>
      {skipping === number && !look && (
        <Confirm
          title={t("led.skip.title")}
          action={t("led.skip")}
          onConfirm={skip}
          onClose={() => setSkipping(0)}
        >
          {t("led.skip.about")}
        </Confirm>
      )}
    </>
  );
}
