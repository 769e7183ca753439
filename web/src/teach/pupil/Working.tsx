import { useEffect, useState } from "preact/hooks";
import { part, path } from "../../card/shapes.ts";
import { play } from "../../platform/sound.ts";
import { isAllStored } from "../../platform/storage/index.ts";
import { t } from "../../platform/words.ts";
import type { Item, Puzzle, Question } from "../../protocol.gen.ts";
import { Diagram } from "../../puzzle/Diagram.tsx";
import { ballsOf, linesOf, viewOf } from "../../puzzle/figure.ts";
import { useOnePuzzle } from "../../puzzle/inHand.ts";
import { Progress, type PuzzleScene, PuzzleStage } from "../../puzzle/PuzzleStage.tsx";
import { Next, Solving, useExplanation } from "../../puzzle/Solving.tsx";
import { scene } from "../../puzzle/scenes.tsx";
import { useAnswering } from "../../puzzle/useAnswering.tsx";
import { answerInWords } from "../../puzzle/words.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { useChange, useWakeIn } from "../../ui/hooks.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Timer } from "../../ui/Timer.tsx";
import { linesOfClass } from "../classes/lines.ts";
import { nextToDo } from "./marks.ts";
import { type Place, slotOf } from "./place.ts";
import { classScoreInWords } from "./words.ts";

const STEPS: Record<string, boolean> = { r: true, w: false };
/** So long before the timer ends, a choice is sent unasked: enough for a slow Wi-Fi. */
const LAST_CALL_MS = 1500;

/** The present puzzle, at either pace: answering, the answer on its way, and then the result. */
export function Working({ question, ...place }: Place & { question: Question }) {
  const { pupil, state, you, profile, onLeave } = place;
  const { number, count, phase } = state;
  const isLed = state.settings.pace === "led";
  const offered = linesOfClass(state);
  const send = (answer: Item[]) => pupil.answer(number, answer);
  const { hand, forget } = useOnePuzzle(profile, slotOf(place) + number);
  useEffect(() => void (you.answer && forget()), [number, !you.answer]);
  const answering = useAnswering(question, send, {
    hand,
    offered,
    final: { label: t("pupil.send"), prompt: t("pupil.sure") },
  });
  // In a lesson, a sound would tell the whole room who was wrong.
  useChange(`${number} ${phase}`, (before) => {
    if (!isLed && before === `${number} asking`) play(you.right ? "points" : "beaten");
  });

  const next = nextToDo(you.marks, number);
  const goOn = () => pupil.turnTo(next);
  const onward = <Next label={next ? undefined : t("puzzle.results")} onClick={goOn} />;
  const [retriedNumber, retry] = useState<number>();
  const unconfirmed = pupil.unconfirmed?.number === number ? pupil.unconfirmed.answer : undefined;

  const isOpen = phase === "asking" && !you.answer && !unconfirmed;
  const untilLastCall =
    pupil.deadlineAt === undefined
      ? undefined
      : pupil.deadlineAt - LAST_CALL_MS - performance.now();
  useWakeIn(untilLastCall);
  const isLastCall = untilLastCall !== undefined && untilLastCall <= 0;
  const tooLate = pupil.late?.number === number ? pupil.late.answer : undefined;
  const due = isOpen && isLastCall && !tooLate ? answering.chosen : undefined;
  useEffect(() => void (due && pupil.answerAtLastCall(number, due)), [due]);

  const late = tooLate ?? unconfirmed;
  const answer = you.answer ?? late ?? answering.chosen ?? null;
  const explain = useExplanation(question, answer, offered);

  /** Why nothing counts: no answer, or one that came after the puzzle had closed, or was only chosen. */
  function uncounted(): string {
    if (!answer) return t("pupil.noAnswer");
    return t(late ? "pupil.late" : "pupil.unsent");
  }

  function shownNow(): PuzzleScene {
    if (phase === "asking") {
      if (you.answer) return sent(question, you.answer, "confirmed");
      if (unconfirmed) return sent(question, unconfirmed, pupil.online ? "sending" : "offline");
      return answering;
    }
    const buttons = !isLed && (
      <>
        {!you.right && (
          <Button
            key="retry"
            kind="round"
            icon="replay"
            label={t("puzzle.retry")}
            onClick={() => retry(number)}
          />
        )}
        {onward}
      </>
    );
    const shown = explain(question as Puzzle, buttons);
    if (you.answer) return shown;
    const prompt = (
      <div>
        <b>{uncounted()}</b> {shown.prompt}
      </div>
    );
    return { ...shown, prompt };
  }

  const mayLeaveForLater = !isLed && phase === "asking" && !unconfirmed && next > 0;
  const bar = (
    <Bar title={t("set.number", { n: number, of: count })} back={onLeave}>
      {pupil.deadlineAt !== undefined && <Timer at={pupil.deadlineAt} />}
      {mayLeaveForLater && (
        <Button kind="round" icon="skip" label={t("pupil.later")} onClick={goOn} />
      )}
    </Bar>
  );
  if (retriedNumber === number) {
    const above = <p class="hint puzzle-note">{t("puzzle.uncounted")}</p>;
    return <Solving puzzle={question as Puzzle} {...{ bar, above, onward, offered }} />;
  }
  const steps = [...you.marks].map((mark) => STEPS[mark]);
  const above = (
    <Progress name={you.name} steps={isLed || !isAllStored() ? undefined : steps} at={number - 1}>
      {isLed && <small>{classScoreInWords(state)}</small>}
      {!isLed && !isAllStored() && <small class="problem">{t("pupil.notKept")}</small>}
    </Progress>
  );
  return <PuzzleStage scene={shownNow()} bar={bar} above={above} class="pupil-stage" />;
}

type Delivery = "sending" | "offline" | "confirmed";

/** The pupil's answer before it is marked. No image is drawn: that is for the reveal. */
function sent(question: Question, answer: Item[], progress: Delivery): PuzzleScene {
  const view = viewOf(answer[0]);
  const board = (
    <Diagram question={question} lines={linesOf(answer)} placed={ballsOf(answer)}>
      {view && <path class="shade" d={path(part(view, -1))} />}
    </Diagram>
  );
  const prompt = (
    <p>
      {progress === "confirmed" && (
        <>
          <b class="pupil-received">
            <Icon name="lock" />
            {t("pupil.received")}
          </b>{" "}
        </>
      )}
      {t(`pupil.sent.${progress}`)}
    </p>
  );
  // Balls are plain on the board, and would not fit here in words.
  const actions = (
    <p class={ballsOf(answer).length ? "unseen" : "hint puzzle-note"}>
      {t("pupil.given", { answer: answerInWords(question, answer) })}
    </p>
  );
  return { ...scene(question, { board }, prompt), actions };
}
