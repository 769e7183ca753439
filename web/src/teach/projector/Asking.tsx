import { t } from "../../platform/words.ts";
import type { Question } from "../../protocol.gen.ts";
import { kindOf } from "../../puzzle/kinds.ts";

/** The question, put to a whole class. `armed`: one more press will show the answer. */
export function Asking({ question, armed }: { question: Question; armed: boolean }) {
  const points = t("points", { n: question.points ?? 0 });
  const task = kindOf(question).task(question);
  return (
    <>
      <strong>{t(`projector.ask.${task}`, { points })}</strong>
      <small class="armed">{armed && t("projector.armed")}</small>
    </>
  );
}
