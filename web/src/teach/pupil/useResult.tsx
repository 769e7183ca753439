import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/words.ts";
import type { Item, Puzzle } from "../../protocol.gen.ts";
import { ownSolution } from "../../puzzle/figure.ts";
import { mark, solutions } from "../../puzzle/kinds.ts";
import type { PuzzleScene } from "../../puzzle/PuzzleStage.tsx";
import { explained, solved } from "../../puzzle/scenes.tsx";
import { Button } from "../../ui/Button.tsx";

interface Looking {
  number: number;
  /** Which right answer is on show, in place of the pupil's own. */
  solution?: number;
  mirror?: boolean;
}

interface Options {
  /** Why the answer does not count: it came after the puzzle had closed, or was only chosen. */
  uncounted?: "late" | "unsent";
  /** The button that leads on. */
  onward?: ComponentChildren;
}

/** Gives the scene for a marked answer: why it is right or wrong, and the key on request. */
export function useResult(number: number) {
  const [kept, look] = useState<Looking>({ number });
  const looking = kept.number === number ? kept : { number };
  const { solution, mirror } = looking;

  return (puzzle: Puzzle, answer: Item[] | null, { uncounted, onward }: Options): PuzzleScene => {
    const isWrong = !!answer && !mark(puzzle, answer).right;
    const own = solution === undefined ? answer : null;
    const onShow = solution ?? (answer ? ownSolution(puzzle, answer) : 0);
    const count = solutions(puzzle);
    const scene = own ? explained(puzzle, own, { mirror }) : solved(puzzle, onShow, { mirror });
    const prompt = answer ? (
      <>
        {uncounted && own && <b>{t(`pupil.${uncounted}`)} </b>}
        {scene.prompt}
      </>
    ) : (
      <p>
        <b>{t("pupil.noAnswer")}</b> {scene.prompt}
      </p>
    );
    // After a wrong answer, one button goes through the right ones and back to the pupil's own.
    const following = own && isWrong ? 0 : onShow + 1;
    const isLast = following >= count;
    const label = own && isWrong ? "puzzle.show" : isLast && isWrong ? "pupil.mine" : undefined;
    const step = () =>
      look({ ...looking, solution: isLast && isWrong ? undefined : following % count });
    const actions = (
      <>
        {scene.hasMirror && (
          <Button
            key="mirror"
            aria-pressed={!!mirror}
            onClick={() => look({ ...looking, mirror: !mirror })}
          >
            {t("puzzle.mirror")}
          </Button>
        )}
        {(isWrong || count > 1) && (
          <Button key="step" onClick={step}>
            {label ? t(label) : t("puzzle.another", { n: onShow + 1, of: count })}
          </Button>
        )}
        {onward}
      </>
    );
    return { ...scene, prompt, actions };
  };
}
