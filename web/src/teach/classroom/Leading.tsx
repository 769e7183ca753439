import { useState } from "preact/hooks";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import type { ClassTally, Puzzle, Question } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { useChange } from "../../ui/hooks.ts";
import { Meter } from "../../ui/Steps.tsx";
import { Timer } from "../../ui/Timer.tsx";
import { linesOfClass } from "../classes/lines.ts";
import { Projector, type Slide } from "../projector/Projector.tsx";
import { askedOfClass } from "../projector/scenes.tsx";
import { ClassBar } from "./ClassBar.tsx";
import type { Led } from "./led.ts";
import { type Look, looksAt } from "./looks.ts";
import { revealed } from "./revealed.tsx";

/** A live class on the projector: the question, and then each look at the answers. */
export function Leading({ led, question }: { led: Led; question: Question }) {
  const { state, send, deadline } = led;
  const { number, count, pupils, answered, tally } = state;
  const offered = linesOfClass(state);
  const { right = 0, answers = 0 } = state.score ?? {};
  const [reached, setReached] = useState({ number, step: 0 });
  const [skipping, setSkipping] = useState(0);
  const looks = tally ? looksAt(question as Puzzle, tally) : [];
  const step = reached.number === number ? Math.min(reached.step, looks.length - 1) : 0;
  const look = looks[step];
  const allIn = pupils > 0 && answered >= pupils;

  useChange(number, () => play("flip"));
  useChange(answered, (before) => answered > before && play(allIn ? "points" : "pawn", answered));
  useChange(look?.at, () => look && play(look.at === "right" ? "points" : "mirror"));

  function asking(): Slide {
    const run = () => send({ type: "reveal", number });
    const some = answered ? "some" : "none";
    return {
      ...askedOfClass(question, { offered }),
      actions: <Button onClick={() => setSkipping(number)}>{t("led.skip")}</Button>,
      reveal: { label: t("projector.reveal"), run, answered: allIn ? "all" : some },
    };
  }
  function showing(look: Look, tally: ClassTally): Slide {
    const label = t(number < count ? "projector.skip" : "led.finish");
    const askNext = () => send({ type: "ask", number: number + 1 });
    const scene = revealed(question as Puzzle, tally, look, offered);
    const back = step ? () => setReached({ number, step: step - 1 }) : undefined;
    if (step === looks.length - 1) return { ...scene, back, next: { label, run: askNext } };
    return {
      ...scene,
      back,
      actions: <Button key="onward" kind="round" icon="skip" label={label} onClick={askNext} />,
      next: { label: t("next"), run: () => setReached({ number, step: step + 1 }) },
    };
  }

  // Beside the commonest answers, the score would tell which of them is right.
  const showsScore = look && look.at !== "pawns";
  const above = showsScore ? (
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
      <Projector
        class="class-leading"
        slide={look && tally ? showing(look, tally) : asking()}
        step={`${number} ${look?.at} ${step}`}
        bar={<ClassBar led={led} title={t("projector.place", { at: number, count })} />}
        above={above}
      />
      {skipping === number && !look && (
        <Confirm
          title={t("led.skip.title")}
          action={t("led.skip")}
          onConfirm={() => send({ type: "skip", number })}
          onClose={() => setSkipping(0)}
        >
          {t("led.skip.about")}
        </Confirm>
      )}
    </>
  );
}
