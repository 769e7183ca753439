import { t } from "../../platform/words.ts";

const TIMERS_MS = [20_000, 30_000, 45_000, 60_000, 90_000, 120_000, 180_000];

export function TimerChoice(props: { ms: number | null; onChange(ms: number | null): void }) {
  const { ms, onChange } = props;
  // A program may have opened the class with any other time.
  const offered = ms && !TIMERS_MS.includes(ms) ? [ms, ...TIMERS_MS] : TIMERS_MS;
  return (
    <label class="row spread">
      {t("led.timer")}
      <select value={ms ?? 0} onChange={(event) => onChange(+event.currentTarget.value || null)}>
        <option value={0}>{t("led.timer.off")}</option>
        {offered.map((each) => (
          <option key={each} value={each}>
            {t("led.timer.seconds", { n: each / 1000 })}
          </option>
        ))}
      </select>
    </label>
  );
}
