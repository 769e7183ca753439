// A puzzle to look at. Each function gives a scene with no buttons, for a `PuzzleStage`:
//   asked(question)             the question alone
//   explained(puzzle, answer)   praise, or the mistake and what shows it; never the whole key
//   solved(puzzle, n)           a right answer, for each n below solutions(puzzle)
// Each takes a `Show` last.

import type { ComponentChildren } from "preact";
import { Card } from "../card/Card.tsx";
import { Key } from "../card/Key.tsx";
import { Workings } from "../card/Workings.tsx";
import { pointsInWords } from "../card/words.ts";
import { t } from "../platform/words.ts";
import type { Item, Line, Puzzle, Question } from "../protocol.gen.ts";
import { balls } from "../rules/card.ts";
import { includes, mark } from "../rules/marking.ts";
import { sight } from "../rules/mirror.ts";
import { Icon } from "../ui/Icon.tsx";
import { type Board, completed, crossed, folded, inMirror, type Show } from "./boards.tsx";
import { Diagram, onCard } from "./Diagram.tsx";
import { FigureInWords } from "./FigureInWords.tsx";
import {
  ballsOf,
  bestFold,
  cornered,
  isCounted,
  linesOf,
  missedCrossing,
  ownSolution,
  viewOf,
} from "./figure.ts";
import { Picture } from "./Picture.tsx";
import type { PuzzleScene } from "./PuzzleStage.tsx";
import { answerInWords, ballsInWords, linesInWords, reasonInWords, taskInWords } from "./words.ts";

export type { Show };

export function beside(question: Question): Pick<PuzzleScene, "aside" | "pictured"> {
  if (question.picture) return { aside: <Picture question={question} />, pictured: true };
  return { aside: isCounted(question) && <Key /> };
}

function plain(question: Question, { grid, offered }: Show, lit: Line[] = []): Board {
  if (question.kind === "image") return { board: <Diagram question={question} /> };
  return { board: <Card {...onCard(question, grid)} offered={offered} lit={lit} /> };
}

function scene(question: Question, shown: Board, prompt: ComponentChildren): PuzzleScene {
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

/** The board for an answer of one line and a side, or of none. */
function viewed(puzzle: Puzzle, item: Item | undefined, show: Show): Board {
  const view = viewOf(item);
  if (!view) return plain(puzzle, show);
  const seen = cornered(Object.values(sight(puzzle.card, view)).flat());
  const told = isCounted(puzzle) ? (
    <Workings card={puzzle.card} view={view} />
  ) : (
    t("puzzle.told.seen", { parts: ballsInWords(puzzle, seen) || t("card.nothing") })
  );
  return { ...inMirror(puzzle, view, show, { counted: isCounted(puzzle) }), told };
}

/** How many right answers there are to step through. */
export const solutions = ({ kind, answer }: Puzzle) =>
  kind === "image" ? 1 : Math.max(answer.length, 1);

function solution(puzzle: Puzzle, n: number, show: Show): [Board, string] {
  const { kind, card, answer } = puzzle;
  const item = answer[n];
  const view = viewOf(item);
  if (view) {
    const fields = { line: view.line, side: t(`facing.${view.facing}`).toLowerCase() };
    const words = isCounted(puzzle)
      ? t(`puzzle.key.${kind as "best" | "target"}`, {
          ...fields,
          points: pointsInWords(card, view),
        })
      : t("puzzle.key.picture", fields);
    return [viewed(puzzle, item, show), words];
  }
  if (kind === "picture") {
    const near = puzzle.mistakes
      .flatMap(({ answer }) => answer)
      .find(({ line }) => show.offered?.includes(line as Line) ?? true);
    const words = near?.line
      ? t("puzzle.key.nearMirror", { line: near.line })
      : t("puzzle.key.noMirror");
    return [viewed(puzzle, near, show), words];
  }
  if (kind === "image") return [completed(puzzle, show), t("puzzle.key.image")];
  if (kind === "mend") {
    const line = puzzle.axes?.[n] as Line;
    const placed = ballsOf(answer.slice(n, n + 1));
    const told = answerInWords(puzzle, answer.slice(n, n + 1));
    return [{ ...folded(puzzle, line, show, { placed }), told }, t("puzzle.key.mend", { line })];
  }
  const lines = linesOf(answer);
  const line = lines[n] ?? bestFold(balls(card), show.offered);
  const words = lines.length
    ? t("puzzle.key.axes", { n: lines.length, lines: linesInWords(lines), line })
    : t("puzzle.key.noAxis", { line });
  return [folded(puzzle, line, show, { lines }), words];
}

export const solved = (puzzle: Puzzle, n = 0, show: Show = {}) =>
  scene(puzzle, ...solution(puzzle, n, show));

/** The board for a wrong answer, and the line that it is about. */
function fault(puzzle: Puzzle, answer: Item[], show: Show): [Board, Line?] {
  const { kind, card } = puzzle;
  const { mistake } = mark(puzzle, answer);
  if (kind === "axes") {
    const [line] = linesOf(answer.filter((item) => !includes(puzzle.answer, item)));
    return line ? [folded(puzzle, line, show), line] : [plain(puzzle, show, linesOf(answer))];
  }
  if (kind !== "image" && kind !== "mend") return [viewed(puzzle, answer[0], show)];
  const placed = ballsOf(answer);
  if (kind === "image" || mistake) {
    return [crossed(puzzle, placed, missedCrossing(puzzle, placed, mistake), show)];
  }
  const line = bestFold([...balls(card), ...placed], show.offered);
  return [folded(puzzle, line, show, { placed }), line];
}

const PRAISE = ["puzzle.right.1", "puzzle.right.2", "puzzle.right.3"] as const;

export function explained(puzzle: Puzzle, answer: Item[], show: Show = {}): PuzzleScene {
  if (!mark(puzzle, answer).right) {
    const [board, line] = fault(puzzle, answer, show);
    const words = reasonInWords(puzzle, answer, line, show.toClass);
    return scene(puzzle, board, <Verdict right={false} word={t("puzzle.wrong")} more={words} />);
  }
  const [shown, words] = solution(puzzle, ownSolution(puzzle, answer), show);
  const praise = PRAISE[puzzle.card.search(/[RBGY]/) % PRAISE.length] ?? PRAISE[0];
  const board = [shown.board, <Sparks key="sparks" />];
  return scene(puzzle, { ...shown, board }, <Verdict right word={t(praise)} more={words} />);
}

function Verdict({ right, word, more }: { right: boolean; word: string; more: string }) {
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
