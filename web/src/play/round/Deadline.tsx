import { t } from "../../platform/words.ts";
import { useWakeIn } from "../../ui/hooks.ts";

export const SHOWN_S = 10;

/** The last seconds before `at`. */
export function Deadline({ at }: { at: number }) {
  const ms = at - performance.now();
  const n = Math.ceil(ms / 1000);
  useWakeIn(n > 0 ? ms - Math.min(n - 1, SHOWN_S) * 1000 : undefined);
  const shown = n > 0 && n <= SHOWN_S;
  return (
    <>
      {shown && (
        <span class="deadline" role="timer" aria-label={t("secondsLeft", { n })}>
          {n}
        </span>
      )}
      {/* Said once: a voice counting down would drown the card. */}
      <span class="unseen" role="status">
        {shown && t("race.hurry")}
      </span>
    </>
  );
}
