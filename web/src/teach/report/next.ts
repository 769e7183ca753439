// What a report leads to: a lesson, a worksheet, the projector, or the same puzzles again. No DOM.

import { LONGEST_CLASS_TITLE } from "../../facts.gen.ts";
import type { ClassReport, ClassRequest, Question, Topic } from "../../protocol.gen.ts";
import { kindOf } from "../../puzzle/kinds.ts";
import type { LessonName } from "../plans/figures.ts";

/** The lesson plan that deals with it. None is about counting points. */
export function lessonFor({ kind, mistake }: Topic): LessonName | undefined {
  const { lesson } = kindOf({ kind });
  return lesson && mistake === "slope_ignored" ? "diagonal" : lesson;
}

/** Fresh puzzles of the kind and level at which the mistake was made most. */
export function linksFor({ puzzles }: ClassReport, topic: Topic) {
  const asked = topic.puzzles.map((number) => puzzles[number - 1]);
  const level = asked.find((puzzle) => puzzle?.kind === topic.kind)?.level ?? 1;
  return {
    projector: `#class/puzzles/${topic.kind}/${level}/5`,
    sheet: `#print/${topic.kind}/${level}`,
  };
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

/** Without their keys, which Python works out afresh, and which could make a request too large. */
export const missedQuestions = ({ puzzles, missed }: ClassReport): Question[] =>
  puzzles
    .filter((_, index) => missed.includes(index + 1))
    .map(({ answer, mistakes, axes, ...question }) => question);

export function missedAgain(report: ClassReport, pace: "led" | "own", title: string): ClassRequest {
  const { language, made_up_names, timer_ms } = report.settings;
  const questions = missedQuestions(report) as ClassRequest["questions"];
  const timer = pace === "led" ? timer_ms : null;
  return { questions, pace, title, language, made_up_names, timer_ms: timer };
}
