import { useState } from "preact/hooks";
import { dateInWords } from "../../platform/dates.ts";
import { locale, t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Page } from "../../ui/Page.tsx";
import { nameIfSeveral } from "../parts.tsx";
import { useDays } from "../progress.ts";
import { datesIn, dayOn, FIRST_DATE, isOver, monthAfter, streak } from "./days.ts";
import { useToday } from "./useToday.ts";
import "./calendar.css";

const named = (date: string, parts: Intl.DateTimeFormatOptions) =>
  dateInWords(date, locale, { ...parts, timeZone: "UTC" });
// Weeks start on Monday, as the cards do: they grow until Sunday.
const A_WEEK = datesIn("2024-01").slice(0, 7);
const columnOf = (date: string) => new Date(date).getUTCDay() || 7;

/** The daily card's past days, a month at a time. */
export function Calendar() {
  const today = useToday();
  // Kept in the history, so that Back finds the same month.
  const [month, setMonth] = useState<string>(history.state?.month ?? today.slice(0, 7));
  const days = useDays(currentProfile().id) ?? {};

  const name = nameIfSeveral(currentProfile());

  function turn(by: 1 | -1) {
    const to = monthAfter(month, by);
    const show = () => {
      setMonth(to);
      history.replaceState({ ...history.state, month: to }, "");
    };
    return (
      <Button
        kind="round"
        icon="back"
        class={by > 0 ? "later" : ""}
        label={t(by > 0 ? "daily.later" : "daily.earlier")}
        repeats
        disabled={by > 0 ? to > today : to < FIRST_DATE.slice(0, 7)}
        onClick={show}
      />
    );
  }

  function cell(date: string) {
    const number = Number(date.slice(8));
    if (date > today || date < FIRST_DATE) return <span aria-hidden="true">{number}</span>;
    const day = dayOn(days, date);
    const unsolved = isOver(day) ? "missed" : "open";
    const state = day.solved ? "solved" : unsolved;
    const words = [named(date, { dateStyle: "long" }), t(`daily.day.${state}`)];
    if (day.late) words.push(t("daily.day.late"));
    const classes = [state, day.late && "late", date === today && "today"].filter(Boolean);
    return (
      <Link to={`#practise/daily/${date}`} class={classes.join(" ")}>
        <span class="unseen">{words.join(", ")}</span>
        <span aria-hidden="true">{number}</span>
        {state !== "open" && <Icon name={day.solved ? "tick" : "close"} />}
      </Link>
    );
  }

  return (
    <Page title={t("daily.past")} back="#practise/daily" class="daily-calendar">
      <div class="row">
        {turn(-1)}
        <h2 class="spring" aria-live="polite">
          {named(month, { month: "long", year: "numeric" })}
        </h2>
        {turn(1)}
      </div>
      <ol>
        {A_WEEK.map((date) => (
          <li key={date} aria-hidden="true">
            <small>{named(date, { weekday: "narrow" })}</small>
          </li>
        ))}
        {datesIn(month).map((date) => (
          <li key={date} style={{ gridColumn: `${columnOf(date)}` }}>
            {cell(date)}
          </li>
        ))}
      </ol>
      <b>
        {name && <bdi translate={false}>{name} · </bdi>}
        {t("daily.streak", { n: streak(days, today) })}
      </b>
      <p class="hint">{t("daily.streakRule")}</p>
    </Page>
  );
}
