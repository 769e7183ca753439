import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../platform/words.ts";
import { useHasCome, useShownAt } from "./hooks.ts";

export const NOTICE_MS = 5000;
// Most connections come sooner, and should not flash a warning on the way.
export const CONNECTING_MS = 1500;

interface Props {
  warning: string | false | undefined;
  /** Gives way to a warning. */
  news?: string | false;
}

const latest = signal<Props | undefined>(undefined);

const draw = ({ warning, news }: Props) => (
  <div class={warning ? "toast" : "toast calm"} role="alert">
    {warning || news}
  </div>
);

/** A few words over the top of the screen. */
export function Toast({ warning, news }: Props) {
  useLayoutEffect(() => {
    latest.value = warning || news ? { warning, news } : undefined;
    return () => {
      latest.value = undefined;
    };
  }, [warning, news]);
  return draw({ warning, news });
}

/** A dialog covers and silences the rest of the page, so it repeats the toast. */
export const ToastInDialog = () => latest.value && draw(latest.value);

/** Whether a notice is still to be shown. Draws again when its time is up. */
export const useIsFresh = (notice?: { at: number }) =>
  !useHasCome(notice ? notice.at + NOTICE_MS : 0);

/** What to say while a table or a class is out of reach. */
export function useOfflineWarning({ online, state }: { online: boolean; state?: object }): string {
  const slow = useHasCome(useShownAt() + CONNECTING_MS);
  if (online) return "";
  if (state) return t("reconnecting");
  return slow ? t("connecting") : "";
}
