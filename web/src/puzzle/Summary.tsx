// The end of any run: the first answers, marked, to show or to print on one page.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { enter, leave, visit } from "../platform/route.ts";
import { t } from "../platform/words.ts";
import type { Item, Line, Question } from "../protocol.gen.ts";
import { Bar } from "../ui/Bar.tsx";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { usePrintable } from "../ui/usePrintable.ts";
import { mark } from "./kinds.ts";
import { PuzzleStage } from "./PuzzleStage.tsx";
import { isRight, type Result } from "./run.ts";
import { Next, Solving, useExplanation } from "./Solving.tsx";
import { Thumbnail } from "./Thumbnail.tsx";
import { answerInWords, goalInWords, kindName, mistakeName } from "./words.ts";
import "./summary.css";

interface Props {
  title: string;
  back?: string;
  name?: string;
  /** Under the name, and on paper too. */
  note?: string;
  results: Result[];
  offered?: Line[];
  /** What to say and offer next. It is not printed. */
  children: ComponentChildren;
}

/** On paper, the pictures are as large as one page allows. */
const columnsFor = (count: number) => 3 + [6, 12, 20].filter((most) => count > most).length;

export function Summary({ results, offered, ...page }: Props) {
  const opened = results.find(({ number }) => number === visit().state.lookingBack);
  if (opened) return <LookingBack key={opened.number} {...opened} offered={offered} />;
  return <Results {...page} results={results} />;
}

function Results({ title, back, name, note, results, children }: Props) {
  usePrintable();
  const n = results.filter(isRight).length;
  const of = results.filter(({ answer }) => answer).length;
  return (
    <Page class="run-summary" title={title} back={back}>
      <section class="panel run-score">
        <div>
          {name && (
            <h2 translate={false}>
              <bdi>{name}</bdi>
            </h2>
          )}
          <p class="hint">{note}</p>
        </div>
        {of > 0 && <strong>{t("puzzle.score", { n, of })}</strong>}
      </section>
      <div class="stack on-screen">{children}</div>
      <ol class="puzzle-list" style={{ "--columns": columnsFor(results.length) }}>
        {results.map((result) => (
          <Marked key={result.number} {...result} />
        ))}
      </ol>
      {of > 0 && <p class="hint">{t("puzzle.aboutPictures")}</p>}
    </Page>
  );
}

function verdictInWords({ puzzle, answer }: Result): string {
  if (!answer) return t("puzzle.none");
  const { right, mistake } = mark(puzzle, answer);
  if (right) return t("puzzle.isRight");
  return mistake ? `${t("puzzle.isWrong")} · ${mistakeName(mistake)}` : t("puzzle.isWrong");
}

function Marked(result: Result) {
  const { number, puzzle, answer, hinted } = result;
  const right = isRight(result);
  return (
    <Tile {...{ number, answer }} question={puzzle} onOpen={() => enter({ lookingBack: number })}>
      <p class={right ? "row run-mark" : "row run-mark wrong"}>
        {answer && <Icon name={right ? "tick" : "close"} />}
        <span>
          {verdictInWords(result)}
          {hinted && ` (${t("puzzle.hinted")})`}
        </span>
      </p>
    </Tile>
  );
}

interface TileProps {
  number: number;
  question: Question;
  answer?: Item[] | null;
  onOpen(): void;
  children?: ComponentChildren;
}

/** One puzzle in a `.puzzle-list`: its picture, and what the picture cannot show. */
export function Tile({ number, question, answer, onOpen, children }: TileProps) {
  return (
    <li>
      <Button kind="bare" class="puzzle-tile" onClick={onOpen}>
        <span class="unseen">{t("puzzle.open", { n: number })}</span>
        <Thumbnail question={question} answer={answer} />
      </Button>
      <p class="puzzle-caption">
        <b>{number}.</b> {kindName(question.kind)}
        {typeof question.points === "number" && ` (${goalInWords(question)})`}
        {answer?.length === 0 && <small>{answerInWords(question, answer)}</small>}
      </p>
      {children}
    </li>
  );
}

/** The first answer explained, and another try that does not count. */
function LookingBack({ offered, ...result }: Result & { offered?: Line[] }) {
  const { number, puzzle, answer } = result;
  const [trying, setTrying] = useState(false);
  const explain = useExplanation(puzzle, answer, offered);
  const bar = <Bar title={t("puzzle.title", { n: number })} back={leave} />;
  const toResults = <Next label={t("puzzle.results")} onClick={leave} />;
  if (trying) {
    const above = <p class="hint puzzle-note">{t("puzzle.uncounted")}</p>;
    return <Solving {...{ puzzle, offered, bar, above }} onward={toResults} />;
  }
  const again = <Next label={t("puzzle.retry")} onClick={() => setTrying(true)} />;
  return <PuzzleStage bar={bar} scene={explain(puzzle, isRight(result) ? toResults : again)} />;
}
