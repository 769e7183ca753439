// The end of a chapter, and of the course.

import { useEffect } from "preact/hooks";
import { go } from "../../platform/route.ts";
import { play } from "../../platform/sound.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import { Next } from "../../puzzle/Solving.tsx";
import { Link } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Page } from "../../ui/Page.tsx";
import { Unknown } from "../parts.tsx";
import { currentStanding } from "../progress.ts";
import { Emblem, StarCount, Trail } from "./CourseMap.tsx";
import { CHAPTERS, NUMBERS } from "./course.ts";
import { Guide } from "./Guide.tsx";
import { MOST_STARS, nextAddress, puzzleAddress, unsolved } from "./stars.ts";
import "./summary.css";

function useCheer(isDone: boolean): void {
  useEffect(() => {
    if (!isDone) return;
    play("win");
    askToKeep();
  }, []);
}

function Continue() {
  const onward = () => go(nextAddress(currentStanding()), "replaceState");
  return <Next label={t("course.continue")} onClick={onward} />;
}

/** `detail` is the chapter's number. */
export function ChapterSummary({ detail }: { detail?: string }) {
  const chapter = CHAPTERS[Number(detail) - 1];
  const left = unsolved(currentStanding(), chapter?.numbers ?? NUMBERS).length;
  useCheer(!left);
  if (!chapter) return <Unknown>{t("course.noChapter", { n: CHAPTERS.length })}</Unknown>;
  return (
    <Page title={t(`course.${chapter.name}`)} back="#practise" class="course-summary">
      <Emblem chapter={chapter} />
      <StarCount numbers={chapter.numbers} />
      <Guide chapter={chapter.name} read="unasked">
        {left ? t("course.left", { n: left }) : t("course.chapterDone")}
      </Guide>
      <Continue />
      <Trail chapter={chapter} />
    </Page>
  );
}

export function Ending() {
  const standing = currentStanding();
  const left = unsolved(standing, NUMBERS).length;
  const imperfect = NUMBERS.find((number) => standing.stars[number] !== MOST_STARS);
  const { name } = currentProfile();
  useCheer(!left);
  return (
    <Page title={t("course.end")} back="#practise" class="course-summary">
      <section class={`course-diploma ${left ? "" : "won"}`}>
        <Icon name="crown" />
        {name && <h2 translate={false}>{name}</h2>}
        <StarCount numbers={NUMBERS} />
        <Guide chapter="master" read="unasked">
          {left
            ? t("course.endLeft", { n: left })
            : t(imperfect ? "course.ended" : "course.perfect", { n: NUMBERS.length })}
        </Guide>
        <div class="course-emblems">
          {CHAPTERS.map((chapter) => (
            <Emblem key={chapter.name} chapter={chapter} />
          ))}
        </div>
      </section>
      {left ? (
        <Continue />
      ) : (
        <Link to="#practise/endless" kind="primary">
          {t("endless.title")}
        </Link>
      )}
      {!left && imperfect && <Link to={puzzleAddress(imperfect)}>{t("course.moreStars")}</Link>}
    </Page>
  );
}
