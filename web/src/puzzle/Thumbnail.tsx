// A small still picture of a puzzle, for lists and for print. It is as wide as its box.
// `<Thumbnail question={puzzle} />` is the bare question; add `answer={given}` or `answer={puzzle.answer}`.

import { Balls } from "../card/Ball.tsx";
import { look, part, path } from "../card/shapes.ts";
import type { Item, Question } from "../protocol.gen.ts";
import { sight } from "../rules/mirror.ts";
import { Diagram } from "./Diagram.tsx";
import { ballsOf, linesOf, viewOf } from "./figure.ts";
import { kindOf } from "./kinds.ts";
import { Picture } from "./Picture.tsx";
import { answerInWords, kindName } from "./words.ts";

interface Props {
  question: Question;
  answer?: Item[] | null;
  coloured?: boolean;
}

/** Where any one of several answers will do, it draws the first. */
export function Thumbnail({ question, answer, coloured }: Props) {
  const { kind, card } = question;
  const shown = (kindOf(question).missed ? answer : answer?.slice(0, 1)) ?? [];
  const view = viewOf(shown[0]);
  const seen = view ? [...sight(card, view).on, ...sight(card, view).image] : [];
  const name = kindName(kind);
  return (
    <span
      class="puzzle-thumbnail"
      role="img"
      aria-label={answer ? `${name}. ${answerInWords(question, answer)}` : name}
    >
      <Diagram
        question={question}
        view={view}
        coloured={coloured}
        lines={view ? [] : linesOf(shown)}
        roomy={seen.some(({ at }) => at.some((n) => n < 0 || n > 6))}
        placed={ballsOf(shown)}
      >
        {view && (
          <>
            <path d={path(part(view, -1))} fill={look.image} opacity=".88" />
            <Balls balls={seen} />
          </>
        )}
      </Diagram>
      {question.picture && <Picture question={question} />}
    </span>
  );
}
