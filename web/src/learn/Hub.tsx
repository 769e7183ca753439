import { useEffect } from "preact/hooks";
import { askToKeep } from "../platform/storage/index.ts";
import { t, type Word } from "../platform/words.ts";
import { gameResults } from "../play/results/saved.ts";
import { ProfileBadge } from "../profile/Badge.tsx";
import { currentProfile } from "../profile/profiles.ts";
import { KINDS } from "../rules/marking.ts";
import { Link } from "../ui/Button.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { CourseMap, StarCount } from "./course/CourseMap.tsx";
import { chapterOf, NUMBERS } from "./course/course.ts";
import { due, nextAddress } from "./course/stars.ts";
import { dateDue, dayOn, isOver, streak } from "./daily/days.ts";
import { useToday } from "./daily/useToday.ts";
import { levelOf } from "./endless/ladder.ts";
import { courseProgress, recordOf, useDays } from "./progress.ts";
import { OwnSets } from "./sets/OwnSets.tsx";
import "./hub.css";

const way = (to: string, icon: IconName, title: Word, ...about: (string | false)[]) => (
  <li>
    <Link to={to}>
      <Icon name={icon} />
      <span>
        {t(title)} <small>{about.filter(Boolean).join(" · ")}</small>
      </span>
    </Link>
  </li>
);

function NextStep() {
  const standing = courseProgress.of(currentProfile().id).get();
  const next = due(standing);
  return (
    <Link
      to={nextAddress(standing)}
      kind="primary"
      icon={next ? "play" : "crown"}
      class="next-step"
    >
      <span>
        {t(!next ? "course.end" : standing.last ? "course.continue" : "course.start")}{" "}
        {next && (
          <small>
            {t(`course.${chapterOf(next).name}`)} · {t("course.puzzle", { n: next })}
          </small>
        )}
      </span>
    </Link>
  );
}

/** The one place for a child: the next step, the course's map, and then all else. */
export function Hub() {
  const today = useToday();
  const { id } = currentProfile();
  const days = useDays(id) ?? {};
  const hasResults = !!gameResults.of(id).useAll()?.length;
  const date = dateDue(days, today);
  const inARow = streak(days, date);
  const todays = isOver(dayOn(days, date)) ? "daily.done" : "daily.due";
  const line = recordOf(id, "best");
  const { best } = line;
  const solved = KINDS.reduce((sum, kind) => sum + recordOf(id, kind).solved, 0);
  const daily = t(date < today ? "daily.unfinished" : todays);
  const streaking = inARow > 0 && t("daily.streak", { n: inARow });
  const endless = solved ? t("endless.solved", { n: solved }) : t("endless.about");
  const climbed = `${t("line.level", { n: levelOf(line) })} · ${t("practice.solved", { n: line.solved })}`;
  const record = best > 0 && t("sprint.best", { n: best });
  useEffect(() => {
    if (
      inARow ||
      solved ||
      line.solved ||
      best ||
      courseProgress.of(currentProfile().id).get().last
    )
      askToKeep();
  }, [inARow]);
  return (
    <Page title={t("course.title")} class="hub">
      <div class="stack">
        <div class="row">
          <ProfileBadge />
          <span class="spring" />
          <StarCount numbers={NUMBERS} />
        </div>
        <NextStep />
        <ul class="hub-ways pair">
          {way("#practise/daily", "calendar", "daily.title", daily, streaking)}
          {way("#practise/endless", "symmetry", "endless.title", endless)}
        </ul>
        <OwnSets />
      </div>
      <CourseMap />
      <div class="stack">
        <h2>{t("practice.forGame")}</h2>
        <ul class="hub-ways others">
          {way("#learn", "book", "practice.learn", t("practice.learnAbout"))}
          {way("#practise/line", "star", "line.title", line.solved ? climbed : t("line.about"))}
          {way("#practise/sprint", "stopwatch", "sprint.title", t("sprint.length"), record)}
          {hasResults && way("#practise/mistakes", "target", "mistakes.mine", t("mistakes.about"))}
          {way("#explore", "replay", "practice.explore", t("practice.exploreAbout"))}
        </ul>
        <p class="hint">{t("practice.kept")}</p>
      </div>
    </Page>
  );
}
