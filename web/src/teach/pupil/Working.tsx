import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { play } from "../../platform/sound.ts";
import { isAllStored } from "../../platform/storage/index.ts";
import { t } from "../../platform/words.ts";
import type { Item, Puzzle, Question } from "../../protocol.gen.ts";
import { type PuzzleScene, PuzzleStage } from "../../puzzle/PuzzleStage.tsx";
import { useAnswering } from "../../puzzle/useAnswering.tsx";
import { Button } from "../../ui/Button.tsx";
import { useChange, useWakeIn } from "../../ui/hooks.ts";
import { AnotherTry } from "./AnotherTry.tsx";
import { Bar } from "./Bar.tsx";
import { nextToDo } from "./marks.ts";
import type { Place } from "./place.ts";
import { sent } from "./sent.tsx";
import { Timer } from "./Timer.tsx";
import { useResult } from "./useResult.tsx";
import { classScoreInWords } from "./words.ts";

const STEPS: Record<string, string> = { r: "right", w: "wrong" };
/** So long before the timer ends, a choice is sent unasked: enough for a slow Wi-Fi. */
const LAST_CALL_MS = 1500;

/** The present puzzle, at either pace: answering, the answer on its way, and then the result. */
export function Working({ pupil, state, you, question, onLeave }: Place & { question: Question }) {
  const { number, count, phase } = state;
  const isLed = state.settings.pace === "led";
  const send = (answer: Item[]) => pupil.answer(number, answer);
  const answering = useAnswering(question, send, {
    final: { label: t("pupil.send"), prompt: t("pupil.sure") },
  });
  // A deck may hold the same card twice running.
  useLayoutEffect(answering.clear, [number]);
  const result = useResult(number);
  // In a lesson, a sound would tell the whole room who was wrong.
  useChange(`${number} ${phase}`, (before) => {
    if (!isLed && before === `${number} asking`) play(you.right ? "points" : "beaten");
  });

  const next = nextToDo(you.marks, number);
  const nextLabel = t(next ? "next" : "pupil.results");
  const goOn = () => pupil.turnTo(next);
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

  function scene(): PuzzleScene {
    if (phase === "asking") {
      if (you.answer) return sent(question, you.answer, "confirmed");
      if (unconfirmed) return sent(question, unconfirmed, pupil.online ? "sending" : "offline");
      return answering;
    }
    const onward = !isLed && (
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
        <Button key="next" kind="primary" main onClick={goOn}>
          {nextLabel}
        </Button>
      </>
    );
    const late = tooLate ?? unconfirmed;
    const answer = you.answer ?? late ?? answering.chosen ?? null;
    const uncounted = you.answer ? undefined : late ? "late" : "unsent";
    return result(question as Puzzle, answer, { uncounted, onward });
  }

  const mayLeaveForLater = !isLed && phase === "asking" && !unconfirmed && next > 0;
  const bar = (
    <Bar title={t("set.number", { n: number, of: count })} onBack={onLeave}>
      {pupil.deadlineAt !== undefined && <Timer at={pupil.deadlineAt} />}
      {mayLeaveForLater && (
        <Button kind="round" icon="skip" label={t("pupil.later")} onClick={goOn} />
      )}
    </Bar>
  );
  if (retriedNumber === number) {
    return <AnotherTry puzzle={question as Puzzle} {...{ bar, nextLabel }} onNext={goOn} />;
  }
  const steps = [...you.marks].map((mark, n) => (
    <i key={n} class={`${STEPS[mark] ?? ""} ${n + 1 === number ? "here" : ""}`} />
  ));
  const above = (
    <div class={`row spread puzzle-progress ${isLed ? "pupil-in-lesson" : ""}`}>
      <bdi>{you.name}</bdi>
      {isLed && <small>{classScoreInWords(state)}</small>}
      {!isLed &&
        (isAllStored() ? (
          <span aria-hidden="true">{steps}</span>
        ) : (
          <small class="problem">{t("pupil.notKept")}</small>
        ))}
    </div>
  );
  return <PuzzleStage scene={scene()} bar={bar} above={above} class="pupil-stage" />;
}
