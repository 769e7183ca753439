import { t } from "../../platform/words.ts";
import type { Item, Question } from "../../protocol.gen.ts";
import { answerInWords, kindName } from "../../puzzle/words.ts";

interface Props {
  number: number;
  question: Question;
  answer?: Item[];
}

/** Under a puzzle's picture: what the picture cannot show. */
export function Caption({ number, question, answer }: Props) {
  const { kind, points } = question;
  return (
    <p class="set-caption">
      <b>{number}.</b> {kindName(kind)}
      {typeof points === "number" && ` (${t("points", { n: points })})`}
      {answer?.length === 0 && <small>{answerInWords(question, answer)}</small>}
    </p>
  );
}
