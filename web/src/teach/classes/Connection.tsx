import { explain } from "../../backend/explain.ts";
import { t } from "../../platform/words.ts";
import { useHasCome, useShownAt } from "../../ui/hooks.ts";
import type { Member } from "./member.ts";

const NOTICE_MS = 5000;
// Most connections come sooner, and should not flash a warning on the way.
const CONNECTING_MS = 1500;

export interface News {
  text: string;
  at: number;
}

/** Says what is wrong with the connection to a class or else, for a while, the latest `news`. */
export function ConnectionNotice({ member, news }: { member: Member; news?: News }) {
  const { state, trouble } = member;
  const slow = useHasCome(useShownAt() + CONNECTING_MS);
  const troubled = !useHasCome(trouble ? trouble.at + NOTICE_MS : 0);
  const fresh = !useHasCome(news ? news.at + NOTICE_MS : 0);
  const warning =
    (troubled && trouble?.code === "not_done" && t("led.notDone")) ||
    (member.unsaved && t("pupil.unsaved")) ||
    (member.blocked && t("pupil.blocked")) ||
    (troubled && explain(trouble?.code)) ||
    (!member.online && (state || slow) && t(state ? "reconnecting" : "connecting"));
  return (
    <div class={warning ? "toast" : "toast calm"} role="alert">
      {warning || (fresh && news?.text) || ""}
    </div>
  );
}
