// What a report leads to: a lesson, fresh puzzles, or the same puzzles again. No DOM.

import { LONGEST_CLASS_TITLE } from "../../facts.gen.ts";
import type { ClassReport, Question, Topic } from "../../protocol.gen.ts";
import { kindOf } from "../../puzzle/kinds.ts";
import type { Chosen } from "../desk/pieces.ts";
import type { LessonName } from "../plans/figures.ts";

/** They fill a worksheet. */
const FOR_A_TOPIC = 6;

/** The lesson plan that deals with it. None is about counting points. */
export function lessonFor({ kind, mistake }: Topic): LessonName | undefined {
  const { lesson } = kindOf({ kind });
  return lesson && mistake === "slope_ignored" ? "diagonal" : lesson;
}

/** Fresh puzzles of the kind and level at which the mistake was made most. */
export function choiceFor({ puzzles, settings }: ClassReport, topic: Topic): Chosen {
  const asked = topic.puzzles.map((number) => puzzles[number - 1]);
  const level = asked.find((puzzle) => puzzle?.kind === topic.kind)?.level ?? 1;
  return { kinds: [topic.kind], level, count: FOR_A_TOPIC, straight: !!settings.straight };
}

/** "5B · Again", then "5B · Again 2": unlike `title`, and unlike each of the `others`. */
export function titleAgain(title: string, again: string, others: (string | undefined)[]): string {
  const parts = title.split(" · ");
  if (parts.at(-1)?.replace(/ \d+$/, "") === again) parts.pop();
  const stem = [...parts.join(" · ")];
  for (let n = 1; ; n++) {
    const ending = n === 1 ? again : `${again} ${n}`;
    const start = stem.slice(0, LONGEST_CLASS_TITLE - ` · ${ending}`.length).join("");
    const candidate = start ? `${start} · ${ending}` : ending;
    if (candidate !== title && !others.includes(candidate)) return candidate;
  }
}

export const missedQuestions = ({ puzzles, missed }: ClassReport): Question[] =>
  puzzles.filter((_, index) => missed.includes(index + 1));
