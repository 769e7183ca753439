import { t } from "../../platform/words.ts";
import { Face } from "../../play/rivals/Face.tsx";
import type { Puzzle } from "../../protocol.gen.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { kindName } from "../../puzzle/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Stars } from "../parts.tsx";
import { currentStanding } from "../progress.ts";
import { CHAPTERS, type Chapter, NUMBERS, PUZZLES } from "./course.ts";
import { GUIDES, Guide } from "./Guide.tsx";
import {
  due,
  ENDING,
  lessonAddress,
  MOST_STARS,
  puzzleAddress,
  starsIn,
  unsolved,
} from "./stars.ts";
import "./map.css";

const hueOf = ({ number }: Chapter) => ({ "--hue": 115 + 33 * number });

/** The lesson's first picture. It is coloured in and ticked once the chapter is solved. */
export function Emblem({ chapter }: { chapter: Chapter }) {
  const example = chapter.lesson[0] as Puzzle;
  const isDone = !unsolved(currentStanding(), chapter.numbers).length;
  return (
    <span class={`course-emblem ${isDone ? "done" : ""}`} style={hueOf(chapter)} aria-hidden="true">
      <Thumbnail
        question={{ ...example, picture: undefined }}
        answer={example.answer}
        coloured={isDone}
      />
      {isDone && <Icon name="tick" />}
    </span>
  );
}

export function StarCount({ numbers }: { numbers: number[] }) {
  const [n, of] = [starsIn(currentStanding(), numbers), MOST_STARS * numbers.length];
  return (
    <span class="course-count" role="img" aria-label={t("practice.stars", { n, of })}>
      <Icon name="star" />
      {n}/{of}
    </span>
  );
}

const ACROSS = 4;
// Three rows of four, there and back and there again, in a box of 400 by 300.
const ROAD = "M50 42H345a50 50 0 0 1 0 100H55a50 50 0 0 0 0 100H350";

/** A chapter's puzzles, along a winding road. */
export function Trail({ chapter }: { chapter: Chapter }) {
  const standing = currentStanding();
  const next = due(standing);
  return (
    <div class="course-trail" style={hueOf(chapter)}>
      <svg viewBox="0 0 400 300" preserveAspectRatio="none" aria-hidden="true">
        <path d={ROAD} />
        <path d={ROAD} />
      </svg>
      <ol>
        {chapter.numbers.map((number, place) => {
          const [row, along] = [Math.floor(place / ACROSS), place % ACROSS];
          const column = row % 2 ? ACROSS - along : along + 1;
          const stars = standing.stars[number] ?? 0;
          const state = stars ? "done" : "";
          const label = [
            t("puzzle.title", { n: number }),
            kindName((PUZZLES[number - 1] as Puzzle).kind),
            number === next
              ? t("course.isNext")
              : t("practice.stars", { n: stars, of: MOST_STARS }),
          ].join(", ");
          return (
            <li key={number} style={{ gridArea: `${row + 1} / ${column}` }}>
              <Link
                to={puzzleAddress(number)}
                kind="bare"
                class={number === next ? "due" : state}
                label={label}
              >
                <b>{number}</b>
                <Stars n={stars} of={MOST_STARS} />
              </Link>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** Nothing is locked, since a class may begin anywhere. The chapter in hand is unfolded. */
export function CourseMap() {
  const next = due(currentStanding());
  return (
    <ol class="course-map" aria-label={t("course.chapters")}>
      {CHAPTERS.map((chapter) => (
        <li key={chapter.name} style={hueOf(chapter)}>
          <details open={chapter.numbers.some((number) => number === next)}>
            <summary>
              <Emblem chapter={chapter} />
              <Face rival={GUIDES[chapter.name]} />
              <span class="course-name">
                <small>{t("course.chapter", { n: chapter.number })}</small>
                <b>{t(`course.${chapter.name}`)}</b>
                <StarCount numbers={chapter.numbers} />
              </span>
              <span class="course-chevron">
                <Icon name="back" />
              </span>
            </summary>
            <Guide chapter={chapter.name} read="onRequest">
              {t(`course.${chapter.name}.guide`)}
            </Guide>
            <Link to={lessonAddress(chapter)} icon="book" class="course-read">
              {t("course.lesson")}
            </Link>
            <Trail chapter={chapter} />
          </details>
        </li>
      ))}
      <li>
        <Link to={ENDING} kind="bare" icon="crown" class={`course-goal ${next ? "" : "won"}`}>
          {t("course.end")}
          <StarCount numbers={NUMBERS} />
        </Link>
      </li>
    </ol>
  );
}
