// A puzzle to look at. Each function gives a scene with no buttons, for a `PuzzleStage`:
//   asked(question)             the question alone
//   explained(puzzle, answer)   praise, or the mistake and what shows it; never the whole key
//   solved(puzzle, n)           a right answer, for each n below solutions(puzzle)
// Each takes a `Show` last.

import type { ComponentChildren } from "preact";
import { Key } from "../card/Key.tsx";
import { t } from "../platform/words.ts";
import type { Item, Puzzle, Question } from "../protocol.gen.ts";
import { LINES } from "../rules/mirror.ts";
import { Icon } from "../ui/Icon.tsx";
import { type Board, boardOf, plain, type Show } from "./boards.tsx";
import { FigureInWords } from "./FigureInWords.tsx";
import { ownSolution } from "./figure.ts";
import { kindOf, mark } from "./kinds.ts";
import { Picture } from "./Picture.tsx";
import type { PuzzleScene } from "./PuzzleStage.tsx";
import { fieldsOf, reasonInWords, taskInWords } from "./words.ts";

export type { Show };

export function beside(question: Question): Pick<PuzzleScene, "aside" | "pictured"> {
  if (question.picture) return { aside: <Picture question={question} />, pictured: true };
  return { aside: kindOf(question).counted && <Key /> };
}

export function scene(question: Question, shown: Board, prompt: ComponentChildren): PuzzleScene {
  const board = (
    <div class={question.outline ? "puzzle-board outlined" : "puzzle-board"}>
      {shown.board}
      <FigureInWords question={question} />
      {shown.told && <div class="unseen">{shown.told}</div>}
    </div>
  );
  return { ...beside(question), board, prompt, hasMirror: shown.hasMirror };
}

export const asked = (question: Question, show: Show = {}) =>
  scene(question, plain(question, show), taskInWords(question));

function solution(puzzle: Puzzle, n: number, show: Show): [Board, string] {
  const [drawing, word] = kindOf(puzzle).solution(puzzle, n, show.offered ?? LINES);
  return [boardOf(puzzle, drawing, show), t(word, fieldsOf(puzzle, drawing))];
}

export const solved = (puzzle: Puzzle, n = 0, show: Show = {}) =>
  scene(puzzle, ...solution(puzzle, n, show));

const PRAISE = ["puzzle.right.1", "puzzle.right.2", "puzzle.right.3"] as const;

export function explained(puzzle: Puzzle, answer: Item[], show: Show = {}): PuzzleScene {
  const { right, mistake } = mark(puzzle, answer);
  if (!right) {
    const drawing = kindOf(puzzle).fault(puzzle, { answer, mistake }, show.offered ?? LINES);
    const board = boardOf(puzzle, drawing, show);
    const words = reasonInWords(puzzle, { answer, mistake }, drawing, show.toClass);
    return scene(puzzle, board, <Verdict right={false} word={t("puzzle.wrong")} more={words} />);
  }
  const [shown, words] = solution(puzzle, ownSolution(puzzle, answer), show);
  const praise = PRAISE[puzzle.card.search(/[RBGY]/) % PRAISE.length] ?? PRAISE[0];
  const board = [shown.board, <Sparks key="sparks" />];
  return scene(puzzle, { ...shown, board }, <Verdict right word={t(praise)} more={words} />);
}

export function Verdict({ right, word, more }: { right: boolean; word: string; more: string }) {
  return (
    <p>
      <b class={right ? "puzzle-verdict right" : "puzzle-verdict"}>
        <Icon name={right ? "tick" : "close"} />
        {word}
      </b>{" "}
      {more}
    </p>
  );
}

function Sparks() {
  return (
    <div class="puzzle-sparks">
      {Array.from({ length: 10 }, (_, n) => (
        <span key={n} style={{ transform: `rotate(${36 * n}deg)` }}>
          <Icon name="star" />
        </span>
      ))}
    </div>
  );
}
