import { t } from "../../platform/words.ts";
import type { ClassState } from "../../protocol.gen.ts";
import { useWakeIn } from "../../ui/hooks.ts";
import { Icon } from "../../ui/Icon.tsx";

/** A bar that fills, under the sentence that says the same. */
export function Meter({ part, whole, text }: { part: number; whole: number; text: string }) {
  const share = whole > 0 ? Math.min(Math.max(part / whole, 0), 1) : 0;
  return (
    <p class="class-meter">
      <b>{text}</b>
      <span>
        <span style={{ width: `${100 * share}%` }} />
      </span>
    </p>
  );
}

/** Right answers, and not points: a few bad mirrors can take a whole class below zero. */
export function Score({ state }: { state: ClassState }) {
  const { right = 0, answers = 0 } = state.score ?? {};
  return <Meter part={right} whole={answers} text={t("led.score", { n: right, answers })} />;
}

const HURRY_S = 10;

/** The seconds until `at`, by `performance.now()`. */
export function Timer({ at }: { at: number }) {
  const ms = Math.max(at - performance.now(), 0);
  const n = Math.ceil(ms / 1000);
  useWakeIn(n ? ms - (n - 1) * 1000 : undefined);
  return (
    <span
      class={n <= HURRY_S ? "class-timer hurry" : "class-timer"}
      role="timer"
      aria-label={t("secondsLeft", { n })}
    >
      <Icon name="stopwatch" />
      {n}
    </span>
  );
}
