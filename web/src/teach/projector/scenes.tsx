// A puzzle as a whole class sees it, until the teacher asks for the answer.

import { t } from "../../platform/words.ts";
import type { Item, Puzzle, Question } from "../../protocol.gen.ts";
import { Diagram, Mark } from "../../puzzle/Diagram.tsx";
import { ballsOf, has } from "../../puzzle/figure.ts";
import { kindOf, mark } from "../../puzzle/kinds.ts";
import type { PuzzleScene } from "../../puzzle/PuzzleStage.tsx";
import { asked, explained, type Show, scene, Verdict } from "../../puzzle/scenes.tsx";
import { answerInWords, goalInWords } from "../../puzzle/words.ts";
import { safeReason } from "./safeReason.ts";

export function askedOfClass(question: Question, show: Show): PuzzleScene {
  const task = kindOf(question).task(question);
  const prompt = t(`projector.ask.${task}`, { points: goalInWords(question) });
  return { ...asked(question, show), prompt };
}

/** A pupil's answer, judged. A wrong one is drawn alone, since the rest are still looking. */
export function tried(puzzle: Puzzle, answer: Item[], show: Show): PuzzleScene {
  if (mark(puzzle, answer).right) return explained(puzzle, answer, show);
  const reason = safeReason(puzzle, answer, show.offered);
  const prompt = <Verdict right={false} word={t("puzzle.wrong")} more={reason} />;
  // The pupil's own mirror or fold shows nothing of the right one.
  if (kindOf(puzzle).takes !== "balls") return { ...explained(puzzle, answer, show), prompt };
  const [placed, key] = [ballsOf(answer), ballsOf(puzzle.answer)];
  const board = (
    <Diagram question={puzzle} grid placed={placed}>
      {placed.map((ball) => (
        <Mark key={`${ball.at}`} at={ball.at} right={has(key, ball)} />
      ))}
    </Diagram>
  );
  return scene(puzzle, { board, told: answerInWords(puzzle, answer) }, prompt);
}
