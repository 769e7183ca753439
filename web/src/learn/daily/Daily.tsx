import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { pointsInWords } from "../../card/words.ts";
import { copy } from "../../platform/clipboard.ts";
import { dateInWords } from "../../platform/dates.ts";
import { publicLink } from "../../platform/publicLink.ts";
import { go } from "../../platform/route.ts";
import { play } from "../../platform/sound.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { language, t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useTask } from "../../ui/useTask.ts";
import { bestOf } from "../answers.ts";
import { Frame, Onward } from "../Frame.tsx";
import { dailyProgress, useDays } from "../progress.ts";
import { Unknown } from "../Unknown.tsx";
import { useAnswer } from "../useAnswer.tsx";
import { ExploreLink, useCounted, Verdict, verdictInWords } from "../Verdict.tsx";
import { waiting } from "../waiting.tsx";
import {
  type Day,
  type Days,
  dateDue,
  dayOn,
  FIRST_DATE,
  hasTried,
  isDate,
  isOver,
  marks,
  mayStayOpen,
  streak,
  TRIES,
  withTry,
} from "./days.ts";
import { Crosses, DrawnMarks, Miss } from "./Tries.tsx";
import { useToday } from "./useToday.ts";

function inWords(date: string, dateStyle: "medium" | "long"): string {
  // The order of day and month depends on the country too.
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
  return dateInWords(date, locale, { dateStyle, timeZone: "UTC" });
}

/** `detail` is the date of a past day. */
export function Daily({ detail: date }: { detail?: string }) {
  const today = useToday();
  const days = useDays(currentProfile().id);
  if (!days) return null;
  if (!date) return <Current days={days} today={today} />;
  if (!isDate(date) || date < FIRST_DATE || date > today) {
    return <Unknown>{t("daily.noDay", { first: inWords(FIRST_DATE, "long") })}</Unknown>;
  }
  return (
    <DailyCard
      key={date}
      days={days}
      date={date}
      today={today}
      onBack={() => go("#practise/days")}
    />
  );
}

/** Midnight does not take a card from under the player's eyes: for a day, the new one is offered. */
function Current({ days, today }: { days: Days; today: string }) {
  const due = dateDue(days, today);
  const [opened, setDate] = useState(due);
  const date = mayStayOpen(opened, today) ? opened : due;
  useEffect(() => setDate(date), [date]);
  const onNew = date === today ? undefined : () => setDate(today);
  return <DailyCard key={date} days={days} date={date} today={today} onNew={onNew} />;
}

interface Props {
  days: Days;
  date: string;
  today: string;
  onNew?(): void;
  onBack?(): void;
}

function DailyCard({ days, date, today, onNew, onBack }: Props) {
  const [card, setCard] = useState<string>();
  const [repeated, setRepeated] = useState(false);
  const [sharing, setSharing] = useState(false);
  const counted = useCounted();
  const { run, problem } = useTask();
  const load = () => run(() => backend.dailyCard(date).then(setCard));
  useEffect(() => void load(), []);

  const day = dayOn(days, date);
  const view = day.tries[day.tries.length - 1];
  const bestTry = card && bestOf(card, day.tries);
  const best = card && bestTry ? { card, view: bestTry } : undefined;
  const n = TRIES - day.tries.length;
  const inARow = streak(days, dateDue(days, today));
  const newCard = onNew && (
    <Button key="new" onClick={onNew}>
      {t("daily.new")}
    </Button>
  );
  const missed = card && view && t("daily.miss", { ...view, points: pointsInWords(card, view) });
  const asking = useAnswer({
    card,
    prompt: `${repeated ? t("daily.repeated") : (missed ?? t("race.go"))} ${t("daily.tries", { n })}`,
    notes: day.tries.map((view, n) => <Crosses key={n} view={view} />),
    actions: card && [
      ...day.tries.map((view, n) => (
        <Miss key={n} card={card} view={view} onOpen={() => counted.open({ card, view })} />
      )),
      newCard,
    ],
    onAnswer(answer, right) {
      play(right ? "win" : "beaten");
      setRepeated(hasTried(day, answer));
      // From the stored day, because another tab may have answered.
      const tried = (kept = day) =>
        dayOn(withTry({ [date]: kept }, date, answer, right, today), date);
      dailyProgress.of(currentProfile().id).update(date, (kept) => ({ ...tried(kept), date }));
      if (isOver(tried())) askToKeep();
    },
  });
  const verdict = best &&
    isOver(day) && {
      board: (
        <>
          <Verdict {...best} onCount={counted.open} />
          {sharing && (
            <Share
              day={day}
              text={result(day, date, today, inARow)}
              onClose={() => setSharing(false)}
            />
          )}
        </>
      ),
      prompt: `${verdictInWords(best)} ${date === today ? t("daily.tomorrow") : ""}`,
      actions: [
        newCard || <ExploreLink key="explore" {...best} />,
        <Onward key="share" onClick={() => setSharing(true)}>
          {t("daily.share")}
        </Onward>,
      ],
    };
  return (
    <Frame
      {...(verdict || asking || waiting(problem, load))}
      title={t("daily.title")}
      onBack={onBack}
      tools={<Link to="#practise/days" kind="round" icon="calendar" label={t("daily.past")} />}
      status={
        <>
          <b>{onNew ? t("daily.yesterday") : inWords(date, "medium")}</b>
          <span>{t("daily.streak", { n: inARow })}</span>
        </>
      }
      below={counted.below}
    />
  );
}

function result(day: Day, date: string, today: string, inARow: number): string {
  const link = publicLink(date === today ? "#practise/daily" : `#practise/daily/${date}`);
  const onlyHere = !link || /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
  return [
    `Miroir · ${inWords(date, "long")}`,
    `${marks(day)} ${day.solved ? day.tries.length : "X"}/${TRIES}`,
    t("daily.streak", { n: inARow }),
    ...(onlyHere ? [] : [link]),
  ].join("\n");
}

function Share({ day, text, onClose }: { day: Day; text: string; onClose(): void }) {
  const [before, after] = text.split(marks(day));
  const [copied, setCopied] = useState<boolean>();
  return (
    <Dialog title={t("daily.share")} onClose={onClose}>
      <div class="stack">
        <p class="shared-result">
          {before}
          <DrawnMarks day={day} />
          {after}
        </p>
        <Button kind="primary" icon="copy" onClick={() => copy(text).then(setCopied)}>
          {t("daily.copy")}
        </Button>
        <p class="hint" role="status">
          {t(copied === undefined ? "daily.noSpoiler" : copied ? "copied" : "daily.notCopied")}
        </p>
      </div>
    </Dialog>
  );
}
