import { t } from "../../platform/words.ts";
import type { ClassTally, Question } from "../../protocol.gen.ts";
import { kindOf } from "../../puzzle/kinds.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { answerInWords } from "../../puzzle/words.ts";
import { answersToList } from "./looks.ts";

/** More would be too small for the back of the room. A picture to make takes the room of two. */
const mostFor = ({ picture }: Question) => (picture ? 2 : 4);

/** The commonest whole answers: bars for lines, and small drawings for balls. */
export function Answers({ question, tally }: { question: Question; tally: ClassTally }) {
  const shown = answersToList(tally, mostFor(question));
  const all = tally.score.answers ?? 0;
  const others = shown.reduce((left, { count }) => left - count, all);
  const drawn = kindOf(question).takes === "balls";
  return (
    <>
      <ol class={drawn ? "class-answers drawn" : "class-answers"}>
        {shown.map(({ answer, count }) => (
          <li
            class="row spread"
            key={JSON.stringify(answer)}
            style={{ "--share": `${(100 * count) / all}%` }}
          >
            {drawn ? (
              <Thumbnail question={question} answer={answer} />
            ) : (
              <span>{answerInWords(question, answer)}</span>
            )}{" "}
            <b>×{count}</b>
          </li>
        ))}
      </ol>
      {others > 0 && <small>{t("led.others", { n: others })}</small>}
    </>
  );
}
