import { useState } from "preact/hooks";
import { go, leave, visit } from "../../platform/route.ts";
import { t, type Word } from "../../platform/words.ts";
import type { Line, Puzzle } from "../../protocol.gen.ts";
import { FigureInWords } from "../../puzzle/FigureInWords.tsx";
import { Progress, PuzzleStage } from "../../puzzle/PuzzleStage.tsx";
import { type Show, solved } from "../../puzzle/scenes.tsx";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { HUB, Unknown } from "../parts.tsx";
import { currentStanding } from "../progress.ts";
import { CHAPTERS, type Chapter, type ChapterName } from "./course.ts";
import { Guide } from "./Guide.tsx";
import { due, puzzleAddress, unsolved } from "./stars.ts";

/** How to show an example. `line` chooses among its right answers. */
type Slide = Show & { line?: Line };

const [FOLD, MARKS, MIRROR]: [Slide, Slide, Slide] = [{}, { marks: true }, { mirror: true }];
const SLIDES: Record<ChapterName, Slide[]> = {
  fold: [FOLD, FOLD, FOLD],
  image: [MIRROR, MARKS],
  picture: [MIRROR, MIRROR],
  outline: [MARKS, FOLD],
  mend: [FOLD, MARKS],
  score: [{ line: 5 }, { line: 5 }, { line: 5 }],
  diagonal: [MARKS, FOLD],
  shifted: [MARKS, FOLD],
  slanted: [MARKS, FOLD],
  master: [FOLD, MIRROR],
};

/** `detail` is the chapter's number. */
export function Lesson({ detail = "" }: { detail?: string }) {
  const chapter = CHAPTERS[Number.parseInt(detail, 10) - 1];
  if (!chapter) return <Unknown>{t("course.noChapter", { n: CHAPTERS.length })}</Unknown>;
  return <Slides key={chapter.name} {...chapter} />;
}

function Slides({ number, name, lesson, numbers, lines }: Chapter) {
  // Opened from a puzzle, every way out leads back to that puzzle.
  const { overPuzzle } = visit().state;
  const [at, setAt] = useState(0);
  const example = lesson[at] as Puzzle;
  const { line, ...show } = SLIDES[name][at] ?? {};
  const solution = example.answer.findIndex((item) => !line || item.line === line);
  const isLast = at === lesson.length - 1;

  function start() {
    if (overPuzzle) return leave();
    const standing = currentStanding();
    const open = unsolved(standing, numbers);
    const first = numbers.find((each) => each === due(standing)) ?? open[0] ?? numbers[0];
    go(puzzleAddress(first as number), "replaceState");
  }

  const drawn = solved(example, Math.max(solution, 0), { ...show, offered: lines });
  const scene = {
    ...drawn,
    aside: [drawn.aside, <FigureInWords key="told" question={example} />],
    prompt: t(`course.${name}.${at + 1}` as Word),
    actions: (
      <>
        <Button disabled={!at} onClick={() => setAt(at - 1)}>
          {t("course.previous")}
        </Button>
        <Button kind="primary" main onClick={isLast ? start : () => setAt(at + 1)}>
          {t(isLast ? "course.yourTurn" : "next")}
        </Button>
      </>
    ),
  };
  return (
    <PuzzleStage
      class="course-lesson"
      scene={scene}
      bar={<Bar title={t(`course.${name}`)} back={overPuzzle ? leave : HUB} />}
      above={
        <>
          <Progress>
            <b>{t("course.chapter", { n: number })}</b>
            <span>{t("course.slide", { n: at + 1, of: lesson.length })}</span>
          </Progress>
          <Guide chapter={name}>{t(`course.${name}.guide`)}</Guide>
        </>
      }
    />
  );
}
