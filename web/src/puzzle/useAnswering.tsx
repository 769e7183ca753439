// Asks one question of any kind. It needs no key, and judges nothing:
//   const scene = useAnswering(question, (answer) => send(answer));
//   return <PuzzleStage scene={scene} bar={…} />;
// `onAnswer` is called at Check. What was put down stays until `clear()` or another question.

import type { ComponentChildren } from "preact";
import { play } from "../platform/sound.ts";
import { t } from "../platform/words.ts";
import type { Item, Line, Question } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { useKeys } from "../ui/hooks.ts";
import { choosingAxes, choosingView } from "./choosing.tsx";
import { FigureInWords } from "./FigureInWords.tsx";
import { identity } from "./figure.ts";
import type { Hand } from "./inHand.ts";
import type { Hint } from "./kinds/kind.ts";
import { kindOf } from "./kinds.ts";
import type { PuzzleScene } from "./PuzzleStage.tsx";
import { placing } from "./placing.tsx";
import { type Draft, UNTRIED } from "./run.ts";
import { beside } from "./scenes.tsx";
import { useStateFor } from "./useStateFor.ts";
import { taskInWords } from "./words.ts";

const WAYS = { view: choosingView, lines: choosingAxes, balls: placing };

/** How many steps Undo can take back. */
const UNDONE = 30;

interface Options {
  /** Said in place of the usual task. */
  task?: ComponentChildren;
  hint?: Hint;
  /** Without one, what is put down lasts only as long as the screen. */
  hand?: Hand;
  /** The lines to choose from, if not all twelve. They include those of every right answer. */
  offered?: Line[];
  /** For an answer that cannot be changed: said in place of Check, and of the invitation to it. */
  final?: { label: string; prompt: string };
}

interface Answering extends PuzzleScene {
  /** What Check would give, if it may be pressed. */
  chosen?: Item[];
  clear(): void;
}

export function useAnswering(
  question: Question,
  onAnswer: (answer: Item[]) => void,
  { task, hint, hand, offered, final }: Options = {},
): Answering {
  const [passing, keepPassing] = useStateFor(question, UNTRIED);
  const { attempt, keep } = hand ?? { attempt: passing, keep: keepPassing };
  const { drafts } = attempt;
  const set = (drafts: Draft[]) => keep({ ...attempt, drafts });
  const [draft = { items: [] }, ...earlier] = drafts;
  const { board, prompt, spoken, buttons, ready } = WAYS[kindOf(question).takes]({
    question,
    draft,
    hint,
    refused: attempt.answers.flat(),
    offered,
    change(next) {
      play("pawn");
      set([next, ...drafts].slice(0, UNDONE));
    },
    amend: (next) => set([next, ...earlier]),
  });
  return {
    ...beside(question),
    board: (
      <div
        key={identity(question)}
        class={`puzzle-board face-up ${question.outline ? "outlined" : ""}`}
      >
        <FigureInWords question={question} offered={offered} />
        {board}
        <p class="unseen" aria-live="polite">
          {spoken}
        </p>
      </div>
    ),
    prompt: (ready && prompt && final?.prompt) || (prompt ?? task ?? taskInWords(question)),
    actions: (
      <>
        {/* Drawn last, but first for Tab: from the board, Undo would erase the answer. */}
        {ready !== undefined && (
          <Button
            key="check"
            class="puzzle-check"
            kind="primary"
            main
            disabled={!ready}
            onClick={() => onAnswer(draft.items)}
          >
            {final?.label ?? t("puzzle.check")}
          </Button>
        )}
        {(ready !== undefined || drafts.length > 0) && (
          <Undo disabled={!drafts.length} onUndo={() => set(earlier)} />
        )}
        {buttons}
      </>
    ),
    chosen: ready ? draft.items : undefined,
    clear: () => set([]),
  };
}

function Undo({ disabled, onUndo }: { disabled: boolean; onUndo(): void }) {
  useKeys(({ key }) => {
    if (key === "Escape" || key === "Backspace") onUndo();
    return false;
  });
  return (
    <Button
      kind="round"
      icon="undo"
      label={t("puzzle.undo")}
      repeats
      disabled={disabled}
      onClick={onUndo}
    />
  );
}

export interface Drafting {
  question: Question;
  draft: Draft;
  /** A step that can be undone. */
  change(draft: Draft): void;
  /** One that is not worth undoing by itself. */
  amend(draft: Draft): void;
  hint?: Hint;
  /** What the player has tried in vain. */
  refused: Item[];
  offered?: Line[];
}

/** What one way of answering adds to the scene. */
export interface Controls {
  board: ComponentChildren;
  /** Said in place of the task. */
  prompt?: string;
  /** Said after it, only to a screen reader. */
  spoken?: string;
  /** Between Undo and Check. */
  buttons?: ComponentChildren;
  /** Whether Check may be pressed. Undefined, there is no Check yet. */
  ready?: boolean;
}
