// One puzzle for a child alone, as a whole screen: answer, see why, try again or be shown, go on.
//   <Solving puzzle={puzzle} bar={…} onAnswer={save} onNext={advance} />
// It starts afresh with each new puzzle, so it needs no `key`.

import type { ComponentChildren } from "preact";
import { play } from "../platform/sound.ts";
import { t } from "../platform/words.ts";
import type { Item, Line, Puzzle } from "../protocol.gen.ts";
import { LINES } from "../rules/mirror.ts";
import { Button } from "../ui/Button.tsx";
import { ownSolution } from "./figure.ts";
import { kindOf, mark, solutions } from "./kinds.ts";
import { type Frame, type PuzzleScene, PuzzleStage } from "./PuzzleStage.tsx";
import { explained, solved } from "./scenes.tsx";
import { useAnswering } from "./useAnswering.tsx";
import { useStateFor } from "./useStateFor.ts";
import { hintInWords } from "./words.ts";

export interface Outcome {
  first: Item[];
  /** How many answers were checked. */
  tries: number;
  /** The last of them was right. */
  solved: boolean;
  /** The child asked for the right answer. */
  shown: boolean;
  hints: number;
}

interface Props extends Frame {
  puzzle: Puzzle;
  /** Said in place of the usual task. */
  intro?: ComponentChildren;
  nextLabel?: string;
  /** The lines to choose from, if not all twelve. They include those of every right answer. */
  offered?: Line[];
  onHint?(): void;
  /** Called at each Check, and at "Show me". Save here: the child may leave without Next. */
  onAnswer?(outcome: Outcome): void;
  onNext(outcome: Outcome): void;
}

interface State {
  outcome: Outcome;
  /** The answer that is being explained. */
  answer?: Item[];
  /** Which right answer is on show. */
  solution?: number;
  mirror?: boolean;
}

const UNTRIED: Outcome = { first: [], tries: 0, solved: false, shown: false, hints: 0 };

export function Solving(props: Props) {
  const { puzzle, intro, nextLabel, offered, onHint, onAnswer, onNext, ...frame } = props;
  const [state, keep] = useStateFor<State>(puzzle, { outcome: UNTRIED });
  const { outcome, answer, solution, mirror } = state;

  function report(change: Partial<Outcome>, next: Partial<State>) {
    const changed = { ...outcome, ...change };
    keep({ ...next, outcome: changed });
    onAnswer?.(changed);
  }

  function check(answer: Item[]) {
    const { right } = mark(puzzle, answer);
    play(right ? "points" : "beaten");
    const first = outcome.tries ? outcome.first : answer;
    report({ first, tries: outcome.tries + 1, solved: right }, { answer });
  }

  const hints = kindOf(puzzle).hints?.(puzzle, offered ?? LINES) ?? [];
  const hint = hints[outcome.hints - 1];
  const button = hints.length > 0 && (
    <Button
      disabled={outcome.hints === hints.length}
      onClick={() => {
        keep({ ...state, outcome: { ...outcome, hints: outcome.hints + 1 } });
        onHint?.();
      }}
    >
      {t("puzzle.hint")}
    </Button>
  );
  const answering = useAnswering(puzzle, check, {
    task: hint ? hintInWords(puzzle, hint) : intro,
    hint: { lit: hint?.lit, button },
    offered,
  });

  function retry() {
    // Where an answer has many parts, the good ones need not be made again.
    if (!kindOf(puzzle).missed) answering.clear();
    keep({ outcome });
  }

  function next() {
    // The next puzzle may be this one again.
    answering.clear();
    keep({ outcome: UNTRIED });
    onNext(outcome);
  }

  function withButtons(scene: PuzzleScene): PuzzleScene {
    const isOver = outcome.solved || outcome.shown;
    const count = solutions(puzzle);
    const actions = (
      <>
        {scene.hasMirror && (
          <Button
            key="mirror"
            aria-pressed={!!mirror}
            onClick={() => keep({ ...state, mirror: !mirror })}
          >
            {t("puzzle.mirror")}
          </Button>
        )}
        {!isOver && (
          <Button key="show" onClick={() => report({ shown: true }, { solution: 0 })}>
            {t("puzzle.show")}
          </Button>
        )}
        {isOver && count > 1 && (
          <Button key="another" onClick={() => keep({ ...state, solution: (onShow + 1) % count })}>
            {t("puzzle.another", { n: onShow + 1, of: count })}
          </Button>
        )}
        <Button key={`${isOver}`} kind="primary" main onClick={isOver ? next : retry}>
          {isOver ? (nextLabel ?? t("next")) : t("puzzle.retry")}
        </Button>
      </>
    );
    return { ...scene, actions };
  }

  const onShow = solution ?? (answer ? ownSolution(puzzle, answer) : 0);
  const show = { mirror, offered, marks: outcome.shown && !!puzzle.line };
  const scene =
    solution !== undefined
      ? withButtons(solved(puzzle, solution, show))
      : answer
        ? withButtons(explained(puzzle, answer, show))
        : answering;
  return <PuzzleStage {...frame} scene={scene} />;
}
