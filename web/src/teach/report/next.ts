// What a report leads to: a lesson, a worksheet, the projector, or the same puzzles again. No DOM.

import { LONGEST_CLASS_TITLE } from "../../facts.gen.ts";
import type { ClassReport, ClassRequest, Topic } from "../../protocol.gen.ts";
import { kindOf } from "../../puzzle/kinds.ts";
import type { Kind } from "../../rules/marking.ts";
import type { LessonName } from "../plans/figures.ts";

export interface Theme extends Topic {
  kinds: Kind[];
  /** How often a mistake of this name was made in other kinds, where it needs other advice. */
  elsewhere: number;
}

/** One name can mean different things in different kinds of puzzle. */
export function adviceFor({ kind, mistake }: Topic) {
  const special = mistake && kindOf({ kind }).advice?.[mistake];
  return `report.advice.${special ?? mistake ?? kind}` as const;
}

/** One mistake in several kinds of puzzle is one thing to teach. It keeps its commonest kind. */
export function themesOf({ teach_next }: ClassReport): Theme[] {
  const byAdvice = new Map<string, Theme>();
  for (const topic of teach_next) {
    const before = byAdvice.get(adviceFor(topic));
    byAdvice.set(adviceFor(topic), {
      kind: before?.kind ?? topic.kind,
      kinds: [...(before?.kinds ?? []), topic.kind],
      mistake: topic.mistake,
      times: (before?.times ?? 0) + topic.times,
      pupils: [...new Set([...(before?.pupils ?? []), ...topic.pupils])],
      puzzles: [...(before?.puzzles ?? []), ...topic.puzzles],
      elsewhere: teach_next
        .filter(({ mistake }) => mistake && mistake === topic.mistake)
        .filter((other) => adviceFor(other) !== adviceFor(topic))
        .reduce((sum, { times }) => sum + times, 0),
    });
  }
  return [...byAdvice.values()].sort(
    (a, b) => Number(!a.mistake) - Number(!b.mistake) || b.pupils.length - a.pupils.length,
  );
}

/** The lesson plan that deals with it. None is about counting points. */
export function lessonFor({ kind, mistake }: Topic): LessonName | undefined {
  const { lesson } = kindOf({ kind });
  return lesson && mistake === "slope_ignored" ? "diagonal" : lesson;
}

/** Fresh puzzles of the kind and level at which the mistake was made most. */
export function linksFor({ puzzles }: ClassReport, topic: Topic) {
  const level = puzzles[(topic.puzzles[0] ?? 1) - 1]?.level ?? 1;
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

export function missedAgain(report: ClassReport, pace: "led" | "own", title: string): ClassRequest {
  const { language, made_up_names, timer_ms } = report.settings;
  const questions = report.puzzles
    .filter((_, index) => report.missed.includes(index + 1))
    // The server works out keys afresh, and with them a request could be too large.
    .map(({ answer, mistakes, axes, ...question }) => question) as ClassRequest["questions"];
  const timer = pace === "led" ? timer_ms : null;
  return { questions, pace, title, language, made_up_names, timer_ms: timer };
}
