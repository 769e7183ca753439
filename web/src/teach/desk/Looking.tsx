// Looking at puzzles before the pupils do: all of them with their answers, or one to try.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { linesIn } from "../../learn/sets/link.ts";
import { enter, leave, visit } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import type { Puzzle, PuzzleOrder, Question } from "../../protocol.gen.ts";
import { identity } from "../../puzzle/figure.ts";
import { PuzzleStage, waiting } from "../../puzzle/PuzzleStage.tsx";
import { Next, Solving } from "../../puzzle/Solving.tsx";
import { Tile } from "../../puzzle/Summary.tsx";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Page.tsx";

/** The questions' keys, which Python works out. */
function useKeysOf(questions: Question[]) {
  const [known, setKnown] = useState(new Map<string, Puzzle>());
  const [problem, setProblem] = useState("");
  const missing = questions.filter((question) => !known.has(identity(question)));
  function load() {
    setProblem("");
    if (!missing.length) return;
    backend.puzzles({ questions: missing } as PuzzleOrder).then(
      (puzzles) => {
        const found = puzzles.map((puzzle) => [identity(puzzle), puzzle] as const);
        setKnown((known) => new Map([...known, ...found]));
      },
      (error) => setProblem(explain(error)),
    );
  }
  useEffect(load, [missing.map(identity).join()]);
  return { keyOf: (question: Question) => known.get(identity(question)), problem, load };
}

interface ListProps {
  questions: Question[];
  /** These are about to be replaced. */
  isStale?: boolean;
  /** What goes under each puzzle. */
  tools?(question: Question, index: number): ComponentChildren;
  /** Buttons for the whole list. */
  children: ComponentChildren;
}

export function PuzzleList({ questions, isStale, tools, children }: ListProps) {
  const [showsKeys, setShowsKeys] = useState(false);
  const { keyOf, problem } = useKeysOf(showsKeys ? questions : []);
  return (
    <section class="stack">
      <h2 aria-live="polite">
        {isStale ? t("set.making") : t("set.count", { n: questions.length })}
      </h2>
      <div class="buttons">
        <Button onClick={() => setShowsKeys(!showsKeys)}>
          {t(showsKeys ? "set.hideKeys" : "set.showKeys")}
        </Button>
        {children}
      </div>
      <Problem>{problem}</Problem>
      <ol class="puzzle-list" aria-busy={!!isStale}>
        {questions.map((question, index) => (
          <Tile
            key={index}
            number={index + 1}
            question={question}
            answer={showsKeys ? keyOf(question)?.answer : undefined}
            onOpen={() => enter({ trying: index })}
          >
            {tools?.(question, index)}
          </Tile>
        ))}
      </ol>
    </section>
  );
}

interface TryingProps {
  questions: Question[];
  straight: boolean;
  /** The screen that has the list. */
  children: ComponentChildren;
}

/** Shows the puzzle that was opened in the list, if any, in place of the list's screen. */
export function Trying({ questions, straight, children }: TryingProps) {
  const index: number = visit().state.trying ?? -1;
  const question = questions[index];
  const { keyOf, problem, load } = useKeysOf(question ? [question] : []);
  if (!question) return children;
  const puzzle = keyOf(question);
  const bar = <Bar title={t("set.number", { n: index + 1, of: questions.length })} back={leave} />;
  if (!puzzle) return <PuzzleStage bar={bar} scene={waiting(problem, load)} />;
  const onward = <Next label={t("back")} onClick={leave} />;
  return <Solving puzzle={puzzle} offered={linesIn(straight, [puzzle])} {...{ bar, onward }} />;
}
