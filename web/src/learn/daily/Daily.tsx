import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { dateInWords } from "../../platform/dates.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { locale, t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import type { Puzzle } from "../../protocol.gen.ts";
import { viewOf } from "../../puzzle/figure.ts";
import { useOnePuzzle } from "../../puzzle/inHand.ts";
import { best } from "../../puzzle/kinds/best.ts";
import { Progress, PuzzleStage, waiting } from "../../puzzle/PuzzleStage.tsx";
import { type Attempt, UNTRIED, withAnswer } from "../../puzzle/run.ts";
import { Next, Solving } from "../../puzzle/Solving.tsx";
import { Bar } from "../../ui/Bar.tsx";
import { Button, Link } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Share } from "../../ui/Share.tsx";
import { useTask } from "../../ui/useTask.ts";
import { ExploreLink, HUB, nameIfSeveral, Unknown } from "../parts.tsx";
import { dailyProgress, useDays } from "../progress.ts";
import {
  type Day,
  type Days,
  dateDue,
  dayOn,
  FIRST_DATE,
  isDate,
  marks,
  mayStayOpen,
  outcomes,
  streak,
  TRIES,
  unfinishedDate,
  withTry,
} from "./days.ts";
import { useToday } from "./useToday.ts";

const CALENDAR = "#practise/days";

const inWords = (date: string, dateStyle: "medium" | "long") =>
  dateInWords(date, locale, { dateStyle, timeZone: "UTC" });

/** `detail` is the date of a past day. */
export function Daily({ detail: date }: { detail?: string }) {
  const today = useToday();
  const days = useDays(currentProfile().id);
  if (!days) return null;
  if (!date) return <Current today={today} days={days} />;
  if (!isDate(date) || date < FIRST_DATE || date > today) {
    return <Unknown>{t("daily.noDay", { first: inWords(FIRST_DATE, "long") })}</Unknown>;
  }
  return <DailyCard key={date} {...{ date, today, days }} back={CALENDAR} />;
}

/** Midnight does not take a card from under the player's eyes: for a day, the new one is offered. */
function Current({ today, days }: { today: string; days: Days }) {
  const due = dateDue(days, today);
  const [opened, setDate] = useState(due);
  const date = mayStayOpen(opened, today) ? opened : due;
  useEffect(() => setDate(date), [date]);
  const otherDate = date === today ? unfinishedDate(days, today) : today;
  const label = t(date === today ? "daily.unfinished" : "daily.new");
  const other = otherDate ? { label, onClick: () => setDate(otherDate) } : undefined;
  return <DailyCard key={date} {...{ date, today, days, other }} back={HUB} />;
}

interface Props {
  date: string;
  today: string;
  days: Days;
  back: string;
  /** Leads from yesterday's card to today's, or back to one that is half played. */
  other?: { label: string; onClick(): void };
}

/** The day's own tries come first: they outlast the attempt in hand, and another tab may add one. */
function attemptAt(puzzle: Puzzle, { tries }: Day, inHand: Attempt): Attempt {
  if (inHand.answers.length >= tries.length) return inHand;
  const replayed = tries.reduce((so, view) => withAnswer(so, puzzle, [view], TRIES), UNTRIED);
  return replayed.end ? replayed : { ...replayed, explained: undefined };
}

function DailyCard({ date, today, days, back, other }: Props) {
  const player = currentProfile();
  const { hand } = useOnePuzzle(player.id, `daily/${date}`);
  const [puzzle, setPuzzle] = useState<Puzzle>();
  const [sharing, setSharing] = useState(false);
  const { run, problem } = useTask();
  const load = () => run(async () => setPuzzle(best.onGameCard(await backend.dailyCard(date))));
  useEffect(() => void load(), []);

  const day = dayOn(days, date);
  const inARow = t("daily.streak", { n: streak(days, today) });
  const frame = {
    bar: (
      <Bar title={t("daily.title")} back={back}>
        {other && <Button kind="round" icon={date === today ? "undo" : "skip"} {...other} />}
        <Link to={CALENDAR} kind="round" icon="calendar" label={t("daily.past")} />
      </Bar>
    ),
    above: (
      <Progress name={nameIfSeveral(player)}>
        <b>{other && date < today ? t("daily.yesterday") : inWords(date, "medium")}</b>
        <span>{inARow}</span>
      </Progress>
    ),
  };
  if (!puzzle) return <PuzzleStage {...frame} scene={waiting(problem, load)} />;

  function save({ answers, end }: Attempt) {
    const view = viewOf(answers.at(-1)?.[0]);
    if (!view) return;
    dailyProgress.of(player.id).update(date, (day) => {
      const days = withTry(day ? { [date]: day } : {}, date, view, end === "solved", today);
      return { ...dayOn(days, date), date };
    });
    if (end) askToKeep();
  }

  const attempt = attemptAt(puzzle, day, hand.attempt);
  const task = t(unfinishedDate(days, today) ? "daily.keepStreak" : "race.go");
  const onward = (
    <>
      {other ? (
        <Button onClick={other.onClick}>{other.label}</Button>
      ) : (
        <ExploreLink puzzle={puzzle} />
      )}
      <Next label={t("daily.share")} onClick={() => setSharing(true)} />
    </>
  );
  const score = `${day.solved ? day.tries.length : "X"}/${TRIES}`;
  const heading = `Miroir · ${inWords(date, "long")}`;
  return (
    <>
      <Solving
        {...frame}
        {...{ puzzle, onward }}
        hand={{ attempt, keep: hand.keep }}
        intro={`${task} ${t("daily.tries", { n: TRIES - attempt.answers.length })}`}
        tries={TRIES}
        onAttempt={save}
      />
      {sharing && (
        <Dialog title={t("daily.share")} onClose={() => setSharing(false)}>
          <p class="shared-result">
            {`${heading}\n`}
            <DrawnMarks day={day} /> {`${score}\n${inARow}`}
          </p>
          <Share
            result
            to={date === today ? "#practise/daily" : `#practise/daily/${date}`}
            message={`${heading}\n${marks(day)} ${score}\n${inARow}`}
          />
        </Dialog>
      )}
    </>
  );
}

/** Not every device has emoji. They stay in the text, for someone who selects and copies it. */
function DrawnMarks({ day }: { day: Day }) {
  return (
    <>
      <span class="unseen">{marks(day)}</span>
      {outcomes(day).map((outcome, n) => (
        <span key={n} class={`outcome ${outcome}`}>
          {outcome !== "spare" && <Icon name={outcome === "solved" ? "tick" : "close"} />}
        </span>
      ))}
    </>
  );
}
