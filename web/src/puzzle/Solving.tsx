// The one puzzle screen: answer, see why, try again or be shown, go on.
//   <Solving puzzle={puzzle} hand={hand} bar={…} onAttempt={save} onNext={advance} />

import { type ComponentChildren, Fragment } from "preact";
import { play } from "../platform/sound.ts";
import { t } from "../platform/words.ts";
import type { Item, Line, Puzzle, Question } from "../protocol.gen.ts";
import { LINES } from "../rules/mirror.ts";
import { Button } from "../ui/Button.tsx";
import { ownSolution } from "./figure.ts";
import type { Hand } from "./inHand.ts";
import { kindOf, mark, solutions } from "./kinds.ts";
import { type Frame, type PuzzleScene, PuzzleStage } from "./PuzzleStage.tsx";
import { type Attempt, tryingAgain, UNTRIED, withAnswer } from "./run.ts";
import { explained, solved } from "./scenes.tsx";
import { useAnswering } from "./useAnswering.tsx";
import { useStateFor } from "./useStateFor.ts";
import { hintInWords } from "./words.ts";

interface Props extends Frame {
  puzzle: Puzzle;
  /** Without one, the attempt lasts only as long as the screen. */
  hand?: Hand;
  /** Said in place of the usual task. */
  intro?: ComponentChildren;
  /** The lines to choose from, if not all twelve. They include those of every right answer. */
  offered?: Line[];
  /** Where tries are counted, there are no hints and no "Show me". */
  tries?: number;
  /** Called at each hint, each new answer and "Show me". The child may leave without going on. */
  onAttempt?(attempt: Attempt): void;
  /** The buttons that lead on, once the attempt has ended. */
  onward: ComponentChildren;
}

export function Solving(props: Props) {
  const { puzzle, hand, intro, offered, tries, onAttempt, onward, ...frame } = props;
  const [passing, keepPassing] = useStateFor(puzzle, UNTRIED);
  const { attempt, keep } = hand ?? { attempt: passing, keep: keepPassing };

  function report(next: Attempt) {
    keep(next);
    onAttempt?.(next);
  }

  function check(answer: Item[]) {
    const next = withAnswer(attempt, puzzle, answer, tries);
    play(next.end === "solved" ? "points" : "beaten");
    if (next.answers.length > attempt.answers.length) report(next);
    else keep(next);
  }

  const hints = tries ? [] : kindOf(puzzle).hints(puzzle, offered ?? LINES);
  const hint = hints[attempt.hints - 1];
  // An explanation, or the question of which side, has the prompt that a hint needs.
  const isPromptTaken = !!(attempt.end || attempt.explained || attempt.drafts[0]?.spot);
  // The buttons under the card fill a phone's width.
  const above = hints.length > 0 && (
    <div class="row puzzle-help">
      <div class="spring">{frame.above}</div>
      <Button
        disabled={isPromptTaken || attempt.hints >= hints.length}
        onClick={() => report({ ...attempt, hints: attempt.hints + 1 })}
      >
        {t("puzzle.hint")}
      </Button>
    </div>
  );
  const answering = useAnswering(puzzle, check, {
    task: hint ? hintInWords(puzzle, hint) : intro,
    hint,
    offered,
    hand: { attempt, keep },
  });

  const again = (
    <>
      {!tries && (
        <Button onClick={() => report({ ...attempt, explained: undefined, end: "shown" })}>
          {t("puzzle.show")}
        </Button>
      )}
      <Button kind="primary" main onClick={() => keep(tryingAgain(attempt, puzzle))}>
        {t("puzzle.retry")}
      </Button>
    </>
  );
  const explain = useExplanation(puzzle, attempt.explained ?? null, offered);
  function scene(): PuzzleScene {
    if (attempt.end) return explain(puzzle, onward);
    return attempt.explained ? explain(puzzle, again, { hidesKey: true }) : answering;
  }
  return <PuzzleStage {...frame} above={above || frame.above} scene={scene()} />;
}

/** The main button of `onward`. */
export const Next = ({ label, onClick }: { label?: string; onClick(): void }) => (
  <Button kind="primary" main onClick={onClick}>
    {label ?? t("next")}
  </Button>
);

/** What is on show in place of the plain explanation. */
interface Look {
  /** Which right answer. */
  solution?: number;
  mirror?: boolean;
}

/** Gives the scene for a marked answer, or for none: why it is right or wrong, and the key. */
export function useExplanation(question: Question, answer: Item[] | null, offered?: Line[]) {
  const [look, setLook] = useStateFor<Look>(question, {}, answer);
  const { solution, mirror } = look;

  return (puzzle: Puzzle, buttons: ComponentChildren, { hidesKey = false } = {}): PuzzleScene => {
    const isWrong = !!answer && !mark(puzzle, answer).right;
    const own = solution === undefined && answer;
    const onShow = solution ?? (answer ? ownSolution(puzzle, answer) : 0);
    const count = solutions(puzzle);
    const show = { mirror, offered, marks: !own && !!puzzle.line };
    const scene = own ? explained(puzzle, own, show) : solved(puzzle, onShow, show);

    /** After a wrong answer, one button goes through the right ones and back to the player's own. */
    function step(): [label: string, solution?: number] {
      if (isWrong && own) return [t("puzzle.show"), 0];
      if (isWrong && onShow === count - 1) return [t("puzzle.mine")];
      return [t("puzzle.another", { n: onShow + 1, of: count }), (onShow + 1) % count];
    }
    const [label, following] = step();
    const actions = (
      <>
        {scene.hasMirror && (
          <Button aria-pressed={!!mirror} onClick={() => setLook({ ...look, mirror: !mirror })}>
            {t("puzzle.mirror")}
          </Button>
        )}
        {!hidesKey && (isWrong || count > 1) && (
          <Button onClick={() => setLook({ ...look, solution: following })}>{label}</Button>
        )}
        {/* New buttons, which the second half of a double tap cannot press. */}
        <Fragment key={`${hidesKey}`}>{buttons}</Fragment>
      </>
    );
    return { ...scene, actions };
  };
}
