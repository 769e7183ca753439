import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import { type Outcome, Solving } from "../../puzzle/Solving.tsx";
import { Button } from "../../ui/Button.tsx";
import { Bar, Stars } from "../Frame.tsx";
import { courseProgress } from "../progress.ts";
import { Unknown } from "../Unknown.tsx";
import { chapterOf, PUZZLES } from "./course.ts";
import {
  lessonAddress,
  MOST_STARS,
  puzzleAddress,
  summaryAddress,
  withLoss,
  withShown,
  withSolved,
} from "./stars.ts";
import "./course.css";

/** `detail` is the puzzle's number. */
export function CoursePuzzle({ detail }: { detail?: string }) {
  const number = Number(detail);
  const puzzle = PUZZLES[number - 1];
  if (!puzzle) return <Unknown>{t("course.noPuzzle", { n: PUZZLES.length })}</Unknown>;
  const chapter = chapterOf(number);
  const { stars } = courseProgress.of(currentProfile().id).get();

  const keep = (change: typeof withSolved) =>
    courseProgress
      .of(currentProfile().id)
      .set(change(courseProgress.of(currentProfile().id).get(), number));
  const save = ({ solved, shown }: Outcome) =>
    keep(solved ? withSolved : shown ? withShown : withLoss);

  const next = chapter.numbers.includes(number + 1)
    ? puzzleAddress(number + 1)
    : summaryAddress(chapter);
  const bar = (
    <Bar title={t("course.puzzle", { n: number })}>
      <Button
        kind="round"
        icon="book"
        label={t("course.lesson")}
        onClick={() => go(`${lessonAddress(chapter)}/${number}`, "replaceState")}
      />
    </Bar>
  );
  const above = (
    <div class="standing">
      <span class="course-steps" aria-hidden="true">
        {chapter.numbers.map((each) => (
          <span key={each} class={each === number ? "here" : stars[each] ? "done" : ""} />
        ))}
      </span>
      <span aria-live="polite">
        <Stars n={stars[number] ?? 0} of={MOST_STARS} />
      </span>
    </div>
  );
  return (
    <Solving
      puzzle={puzzle}
      bar={bar}
      above={above}
      offered={chapter.lines}
      onHint={() => keep(withLoss)}
      onAnswer={save}
      // So that Back leads to the map, however many puzzles were done.
      onNext={() => go(next, "replaceState")}
    />
  );
}
