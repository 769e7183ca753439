import { t } from "../../platform/words.ts";
import type { ClassTally, Line, Puzzle } from "../../protocol.gen.ts";
import { ownSolution } from "../../puzzle/figure.ts";
import { areTheGame } from "../../puzzle/kinds.ts";
import type { PuzzleScene } from "../../puzzle/PuzzleStage.tsx";
import { beside, explained, solved } from "../../puzzle/scenes.tsx";
import { mistakeName } from "../../puzzle/words.ts";
import { Answers } from "./Answers.tsx";
import type { Look } from "./looks.ts";
import { Pawns } from "./Pawns.tsx";

/** The scene for one look at a revealed puzzle. */
export function revealed(
  puzzle: Puzzle,
  tally: ClassTally,
  look: Look,
  offered?: Line[],
): PuzzleScene {
  // The key to scoring gives up its room to the class's answers.
  const picture = puzzle.picture && beside(puzzle);
  if (look.at === "pawns") {
    return {
      board: <Pawns question={puzzle} pawns={tally.pawns} />,
      prompt: (
        <>
          <strong>{t(tally.answers.length ? "led.look.pawns" : "led.noAnswers")}</strong>
          <Answers question={puzzle} tally={tally} />
        </>
      ),
      ...picture,
    };
  }
  const show = { mirror: look.mirror, offered, toClass: true };
  if (look.at === "right") {
    const { board, prompt } = solved(puzzle, ownSolution(puzzle, look.answer), show);
    const { right = 0, answers = 0 } = tally.score;
    const title = areTheGame([puzzle.kind]) ? "led.look.best" : "led.look.right";
    return {
      board,
      prompt: (
        <>
          <strong class="right">{t(look.mostChosen ? "led.look.agreed" : title)}</strong>
          <p>{prompt}</p>
          {answers > 0 && <b>{t("led.found", { n: right, answers })}</b>}
        </>
      ),
      ...picture,
    };
  }
  const { board, prompt } = explained(puzzle, look.answer, show);
  const { at, count, commonest } = look;
  return {
    board,
    prompt: (
      <>
        {at === "chosen" && <strong>{t("led.look.chosen", { n: count })}</strong>}
        {commonest && (
          <p class="class-mistake">
            <small>{t("led.look.mistake", { n: commonest.count })}</small>{" "}
            <strong>{mistakeName(commonest.name)}</strong>
          </p>
        )}
        {prompt}
      </>
    ),
    ...picture,
  };
}
