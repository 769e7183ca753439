import { useState } from "preact/hooks";
import { t } from "../../platform/words.ts";
import { useChange } from "../../ui/hooks.ts";
import type { News } from "../classes/Connection.tsx";
import type { Pupil } from "./pupil.ts";

/** Explains a change of screen or of name that the child did not ask for. */
export function useNews({ state, late, askedName }: Pupil): News | undefined {
  const [news, setNews] = useState<News>();
  const tell = (text: string) => setNews({ text, at: performance.now() });
  const { name } = state?.you ?? {};
  const number = state?.you && state.settings.pace === "led" ? state.number : undefined;
  useChange(name, (before) => {
    const expected = before ?? askedName?.trim() ?? name;
    // The lobby shows the name large.
    if (name && name !== expected && state?.phase !== "lobby") tell(t("pupil.youAre", { name }));
  });
  useChange(number, (before) => {
    if (!number || before === undefined || state?.ended) return;
    if (number > before + 1) tell(t("pupil.caughtUp", { n: number }));
    else if (state?.skipped.includes(before)) tell(t("pupil.skipped"));
  });
  useChange(late, () => {
    // On its own puzzle, the prompt says so.
    const isOnScreen = late?.number === state?.number && state?.phase === "shown";
    if (late && !isOnScreen) tell(t("pupil.lateFor", { n: late.number }));
  });
  return news;
}
