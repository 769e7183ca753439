import { useState } from "preact/hooks";
import { MOST_PUZZLES_AT_ONCE } from "../../facts.gen.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import type { Question } from "../../protocol.gen.ts";
import { identity } from "../../puzzle/figure.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { ClassList } from "../report/ClassList.tsx";
import { another, explainOrder } from "./choice.ts";
import { PuzzleList, Trying } from "./Looking.tsx";
import { nameOf, TitleField, Uses } from "./parts.tsx";
import { alterPiece, deletePiece, type Piece, pieceAddress, type StepProps } from "./pieces.ts";
import "./desk.css";

/** A piece of work, to use or to alter. Each change is stored at once. */
export function PieceScreen({ piece }: StepProps) {
  const { id, questions, chosen, links, classes } = piece;
  // The stored title lags behind the keys.
  const [title, setTitle] = useState(piece.title);
  const [deleting, setDeleting] = useState(false);
  /** The list before each change, the latest first. */
  const [earlier, setEarlier] = useState<Question[][]>([]);
  const onAlter = (before: Question[]) => setEarlier((earlier) => [before, ...earlier]);
  function undo() {
    const [questions, ...rest] = earlier;
    setEarlier(rest);
    if (questions) alterPiece(id, () => ({ questions }));
  }
  function rename(title: string) {
    setTitle(title);
    alterPiece(id, () => ({ title }));
  }
  async function remove() {
    await deletePiece(id);
    go("#teachers", "replaceState");
  }
  return (
    <Trying questions={questions} straight={chosen.straight}>
      <Page class="desk-split" title={t("desk.piece")} back="#teachers">
        <div class="stack">
          <TitleField title={title} onInput={rename} />
          <Uses onUse={(step) => go(pieceAddress(id, step))} />
          {links.length > 0 && <Results id={id} />}
          <ClassList codes={classes} />
          {links.length + classes.length > 0 && <p class="hint">{t("desk.sentAlready")}</p>}
          <Button kind="quiet" icon="trash" onClick={() => setDeleting(true)}>
            {t("desk.delete")}
          </Button>
        </div>
        <PuzzleList
          questions={questions}
          tools={(question, index) => <Tools {...{ piece, question, index, onAlter }} />}
        >
          <Button
            icon="plus"
            disabled={questions.length >= MOST_PUZZLES_AT_ONCE}
            onClick={() => go(pieceAddress(id, "add"))}
          >
            {t("desk.add")}
          </Button>
          <Button icon="undo" disabled={!earlier.length} onClick={undo}>
            {t("puzzle.undo")}
          </Button>
        </PuzzleList>
        {deleting && (
          <Confirm
            title={t("desk.delete")}
            action={t("report.deleteNamed", { name: nameOf(piece) })}
            danger
            onConfirm={remove}
            onClose={() => setDeleting(false)}
          >
            {t("desk.deleteHint")}
          </Confirm>
        )}
      </Page>
    </Trying>
  );
}

export const Results = ({ id }: { id: string }) => (
  <div class="buttons on-screen">
    <Link to={pieceAddress(id, "collect")} icon="camera">
      {t("collect.title")}
    </Link>
    <Link to={pieceAddress(id, "report")} icon="chart">
      {t("report.title")}
    </Link>
  </div>
);

const MOVES = [
  ["earlier", -1],
  ["later", 1],
] as const;

interface ToolsProps {
  piece: Piece;
  question: Question;
  index: number;
  onAlter(before: Question[]): void;
}

function Tools({ piece, question, index, onAlter }: ToolsProps) {
  const { run, busy, problem } = useTask(explainOrder);
  const [isLast, setIsLast] = useState(false);
  const n = index + 1;

  /** Finds the puzzle afresh, since the list may have changed while Python worked. */
  async function alter(change: (questions: Question[], at: number) => unknown) {
    let before = piece.questions;
    await alterPiece(piece.id, (now) => {
      before = now.questions;
      const questions = [...before];
      const at = questions.findIndex((each) => identity(each) === identity(question));
      if (at >= 0) change(questions, at);
      return questions.length ? { questions } : {};
    });
    onAlter(before);
  }
  async function swap() {
    const other = await another(piece, question);
    setIsLast(!other);
    if (other) await alter((questions, at) => questions.splice(at, 1, other));
  }
  async function move(way: string, by: number) {
    await alter((questions, at) => questions.splice(at + by, 0, ...questions.splice(at, 1)));
    // The focus follows the puzzle, so that a key moves it on.
    document.querySelectorAll<HTMLElement>(`.desk-tools .${way}`)[index + by]?.focus();
  }
  return (
    <div class="desk-tools">
      {MOVES.map(([way, by]) => (
        <Button
          key={way}
          kind="round"
          icon="arrow"
          class={way}
          label={t(`desk.${way}`, { n })}
          disabled={!piece.questions[index + by]}
          onClick={() => move(way, by)}
        />
      ))}
      <Button
        kind="round"
        icon="replay"
        label={t("set.swap", { n })}
        disabled={busy}
        onClick={() => run(swap)}
      />
      <Button
        kind="round"
        icon="trash"
        label={t("desk.remove", { n })}
        disabled={piece.questions.length === 1}
        onClick={() => alter((questions, at) => questions.splice(at, 1))}
      />
      {(problem || isLast) && <Problem>{problem || t("set.noOther")}</Problem>}
    </div>
  );
}
