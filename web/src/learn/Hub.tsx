import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { KINDS } from "../facts.gen.ts";
import { askToKeep } from "../platform/storage/index.ts";
import { t } from "../platform/words.ts";
import { mistakesOf } from "../play/results/mistakes.ts";
import { gameResults } from "../play/results/saved.ts";
import { Face } from "../play/rivals/Face.tsx";
import { ProfileBadge } from "../profile/Badge.tsx";
import { currentProfile } from "../profile/profiles.ts";
import { Link } from "../ui/Button.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { CourseMap, StarCount } from "./course/CourseMap.tsx";
import { chapterOf, NUMBERS } from "./course/course.ts";
import { GUIDES } from "./course/Guide.tsx";
import { Sample } from "./course/Sample.tsx";
import { due, nextAddress, type Standing } from "./course/stars.ts";
import { type Days, dayOn, isOver, streak, unfinishedDate } from "./daily/days.ts";
import { useToday } from "./daily/useToday.ts";
import { courseProgress, recordOf, useDays } from "./progress.ts";
import { unpack } from "./sets/link.ts";
import { progressInWords, titleOf } from "./sets/words.ts";
import { setWork } from "./sets/work.ts";
import "./hub.css";

const SETS_IN_SIGHT = 2;

const way = (to: string, picture: IconName | VNode, title: string, about = "") => (
  <li key={to}>
    <Link to={to}>
      {typeof picture === "string" ? <Icon name={picture} /> : picture}
      <span>
        <bdi>{title}</bdi> <small>{about}</small>
      </span>
    </Link>
  </li>
);

/** A calendar's leaf, with the day of the month. */
function Leaf({ date }: { date: string }) {
  return (
    <b class="hub-leaf" aria-hidden="true">
      {Number(date.slice(-2))}
    </b>
  );
}

function NextStep({ standing }: { standing: Standing }) {
  const next = due(standing);
  const onward = standing.last ? "course.continue" : "course.start";
  return (
    <Link
      to={nextAddress(standing)}
      kind="primary"
      icon={next ? undefined : "crown"}
      class="next-step"
    >
      {next && <Face rival={GUIDES[chapterOf(next).name]} />}
      <span>
        {t(next ? onward : "course.end")}{" "}
        {next && (
          <small>
            {t(`course.${chapterOf(next).name}`)} · {t("puzzle.title", { n: next })}
          </small>
        )}
      </span>
    </Link>
  );
}

function dailyInWords(days: Days, today: string): string {
  const todays = isOver(dayOn(days, today)) ? "daily.done" : "daily.due";
  const state = t(unfinishedDate(days, today) ? "daily.unfinished" : todays);
  const n = streak(days, today);
  return n ? `${state} · ${t("daily.streak", { n })}` : state;
}

/** Leads back to the sets that this player has opened, the latest first. */
function OwnSets({ profile }: { profile: string }) {
  const works = [...(setWork.of(profile).useAll() ?? [])];
  const links = works
    .sort((a, b) => b.answeredAt - a.answeredAt)
    .flatMap((work) => {
      const set = unpack(work.link);
      if (typeof set === "string") return [];
      return way(`#set/${work.link}`, "sheet", titleOf(set), progressInWords(set, work));
    });
  if (!links.length) return null;
  return (
    <>
      <h2>{t("set.own")}</h2>
      <ul class="hub-ways">{links.slice(0, SETS_IN_SIGHT)}</ul>
      {links.length > SETS_IN_SIGHT && (
        <details>
          <summary>{t("set.earlier")}</summary>
          <ul class="hub-ways">{links.slice(SETS_IN_SIGHT)}</ul>
        </details>
      )}
    </>
  );
}

/** The one way in to all learning: the game's rules, the next puzzle, and the course's map. */
export function Hub() {
  const { id } = currentProfile();
  const today = useToday();
  const days = useDays(id);
  const standing = courseProgress.of(id).get();
  const solved = KINDS.reduce((sum, kind) => sum + recordOf(id, kind).solved, 0);
  const endless = solved ? t("endless.solved", { n: solved }) : t("endless.about");
  const mistakes = mistakesOf(gameResults.of(id).useAll() ?? []).length;
  useEffect(() => void ((solved || standing.last) && askToKeep()), []);
  return (
    <Page title={t("practice.title")} class="hub">
      <div class="stack">
        <div class="row spread">
          <ProfileBadge />
          <StarCount numbers={NUMBERS} />
        </div>
        <ul class="hub-ways pair">
          {way("#learn", <Sample chapter="fold" />, t("practice.learn"), t("practice.learnAbout"))}
          {way(
            "#explore",
            <Sample chapter="picture" />,
            t("practice.explore"),
            t("practice.exploreAbout"),
          )}
        </ul>
        <NextStep standing={standing} />
        <ul class="hub-ways pair">
          {way(
            "#practise/daily",
            <Leaf date={today} />,
            t("daily.title"),
            days && dailyInWords(days, today),
          )}
          {way("#practise/endless", <Sample chapter="outline" />, t("endless.title"), endless)}
        </ul>
        <ul class="hub-ways">
          {way("#rules", "book", t("practice.rules"))}
          {mistakes > 0 &&
            way(
              "#practise/mistakes",
              "target",
              t("mistakes.mine"),
              t("mistakes.cards", { n: mistakes }),
            )}
        </ul>
        <OwnSets profile={id} />
      </div>
      <CourseMap />
      <p class="hint">{t("practice.kept")}</p>
    </Page>
  );
}
