import { part, path } from "../../card/shapes.ts";
import { t } from "../../platform/words.ts";
import type { Item, Question } from "../../protocol.gen.ts";
import { Diagram } from "../../puzzle/Diagram.tsx";
import { ballsOf, linesOf, viewOf } from "../../puzzle/figure.ts";
import type { PuzzleScene } from "../../puzzle/PuzzleStage.tsx";
import { scene } from "../../puzzle/scenes.tsx";
import { answerInWords } from "../../puzzle/words.ts";
import { Icon } from "../../ui/Icon.tsx";

type Progress = "sending" | "offline" | "confirmed";

/** The pupil's answer before it is marked. No image is drawn: that is for the reveal. */
export function sent(question: Question, answer: Item[], progress: Progress): PuzzleScene {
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
