import { useMemo } from "preact/hooks";
import { starting } from "../backend/starting.ts";
import { t } from "../platform/words.ts";
import { useHasCome } from "./hooks.ts";

// A shorter wait should not flash a notice.
const PATIENCE_MS = 250;

/** Shows how far Python has come and how long it will take, while someone is waiting for it. */
export function Starting() {
  const waiting = starting.waiting.value;
  const slow = useHasCome(useMemo(() => performance.now(), [waiting > 0]) + PATIENCE_MS);
  if (!waiting || !slow) return null;
  const share = starting.share.value;
  const downloading = share < 1;
  const time = starting.secondsLeft.value;
  return (
    <label class="toast calm starting">
      <span role="status">{t(downloading ? "local.downloading" : "local.starting")}</span>
      {time > 0 && <span> {t("local.timeLeft", { time: t("seconds", { time }) })}</span>}
      <progress key={downloading} value={downloading ? share : undefined} />
    </label>
  );
}
