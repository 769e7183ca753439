import { explain } from "../../backend/explain.ts";
import { t } from "../../platform/words.ts";
import { Toast, useIsFresh, useOfflineWarning } from "../../ui/Toast.tsx";
import type { Member } from "./member.ts";

export interface News {
  text: string;
  at: number;
}

/** Says what is wrong with the connection to a class or else, for a while, the latest `news`. */
export function ConnectionNotice({ member, news }: { member: Member; news?: News }) {
  const { trouble } = member;
  const offline = useOfflineWarning(member);
  const troubled = useIsFresh(trouble);
  const fresh = useIsFresh(news);
  const warning =
    (troubled && trouble?.code === "not_done" && t("led.notDone")) ||
    (member.unsaved && t("pupil.unsaved")) ||
    (member.blocked && t("pupil.blocked")) ||
    (troubled && explain(trouble?.code)) ||
    offline;
  return <Toast warning={warning} news={fresh && news?.text} />;
}
