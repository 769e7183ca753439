import { enter, go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import { useOnePuzzle } from "../../puzzle/inHand.ts";
import { Progress } from "../../puzzle/PuzzleStage.tsx";
import type { Attempt } from "../../puzzle/run.ts";
import { Next, Solving } from "../../puzzle/Solving.tsx";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { HUB, nameIfSeveral, Stars, Unknown } from "../parts.tsx";
import { courseProgress } from "../progress.ts";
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

/** `detail` is the puzzle's number. */
export function CoursePuzzle({ detail }: { detail?: string }) {
  const number = Number(detail);
  const player = currentProfile();
  const { hand } = useOnePuzzle(player.id, `course/${number}`);
  const puzzle = PUZZLES[number - 1];
  if (!puzzle) return <Unknown>{t("course.noPuzzle", { n: PUZZLES.length })}</Unknown>;
  const chapter = chapterOf(number);
  const progress = courseProgress.of(player.id);
  const { stars } = progress.get();

  function save({ end }: Attempt) {
    const ending = end === "solved" ? withSolved : withShown;
    progress.set((end ? ending : withLoss)(progress.get(), number));
  }

  const next = chapter.numbers.includes(number + 1)
    ? puzzleAddress(number + 1)
    : summaryAddress(chapter);
  const bar = (
    <Bar title={t("puzzle.title", { n: number })} back={HUB}>
      <Button
        kind="round"
        icon="book"
        label={t("course.lesson")}
        onClick={() => enter({ overPuzzle: true }, lessonAddress(chapter))}
      />
    </Bar>
  );
  const above = (
    <Progress
      name={nameIfSeveral(player)}
      steps={chapter.numbers.map((each) => (stars[each] ? true : undefined))}
      at={chapter.numbers.indexOf(number)}
    >
      <span aria-live="polite">
        <Stars n={stars[number] ?? 0} of={MOST_STARS} />
      </span>
    </Progress>
  );
  return (
    <Solving
      {...{ puzzle, hand, bar, above }}
      offered={chapter.lines}
      onAttempt={save}
      // Replaced, so that Back leads to the map, however many puzzles were done.
      onward={<Next onClick={() => go(next, "replaceState")} />}
    />
  );
}
