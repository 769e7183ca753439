import { t } from "../../platform/words.ts";
import { Deadline, SHOWN_S } from "../../play/round/Deadline.tsx";
import { useWakeIn } from "../../ui/hooks.ts";

/** Minutes and seconds, quietly, until `Deadline` takes over. */
export function Timer({ at }: { at: number }) {
  const ms = at - performance.now();
  const n = Math.ceil(ms / 1000);
  useWakeIn(n > SHOWN_S ? ms - (n - 1) * 1000 : undefined);
  return (
    <>
      {n > SHOWN_S && (
        <span class="pupil-timer" role="timer" aria-label={t("secondsLeft", { n })}>
          {`${Math.floor(n / 60)}:${String(n % 60).padStart(2, "0")}`}
        </span>
      )}
      <Deadline at={at} />
    </>
  );
}
