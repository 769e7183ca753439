import { t } from "../platform/words.ts";
import { useWakeIn } from "./hooks.ts";

const HURRY_S = 10;

const inMinutes = (n: number) => `${Math.floor(n / 60)}:${String(n % 60).padStart(2, "0")}`;

/** A clock that stands still, before a start or in a pause: `<Clock seconds={60} />`. */
export function Clock({ seconds: n }: { seconds: number }) {
  const hurry = n <= HURRY_S;
  return (
    <span class={hurry ? "deadline" : "badge"} role="timer" aria-label={t("secondsLeft", { n })}>
      {hurry ? n : inMinutes(n)}
    </span>
  );
}

/** `<Timer at={end} />` counts down, by `performance.now()`. `late` shows only the last seconds. */
export function Timer({ at, late }: { at: number; late?: boolean }) {
  const ms = at - performance.now();
  const n = Math.ceil(ms / 1000);
  const shownFrom = late ? HURRY_S : Infinity;
  useWakeIn(n > 0 ? ms - Math.min(n - 1, shownFrom) * 1000 : undefined);
  return (
    <>
      {n > 0 && n <= shownFrom && <Clock seconds={n} />}
      {/* Said once: a voice counting down would drown the card. */}
      <span class="unseen" role="status">
        {n > 0 && n <= HURRY_S && t("race.hurry")}
      </span>
    </>
  );
}
