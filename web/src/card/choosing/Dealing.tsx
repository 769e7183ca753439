import { t } from "../../platform/words.ts";
import { useHasCome, useShownAt } from "../../ui/hooks.ts";

// Most cards come sooner, and should not flash a sentence on the way.
const QUIET_MS = 500;

/** Says that cards are awaited. It belongs inside a live region. */
export function Dealing() {
  return useHasCome(useShownAt() + QUIET_MS) ? <span>{t("practice.dealing")}</span> : null;
}
