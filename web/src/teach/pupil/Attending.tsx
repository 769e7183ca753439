import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { savedPupil } from "../../backend/classes/tokens.ts";
import { addressOf } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { ClassGone, wasTeaching } from "../../play/games/ClassGone.tsx";
import { profileById, profiles } from "../../profile/profiles.ts";
import { CodeForm } from "../../ui/CodeForm.tsx";
import { useChange, useHasCome, useShownAt } from "../../ui/hooks.ts";
import { Page } from "../../ui/Page.tsx";
import type { News } from "../classes/Connection.tsx";
import { ConnectionNotice } from "../classes/Connection.tsx";
import { attend } from "./held.ts";
import { Joining, Waiting } from "./Joining.tsx";
import { Lobby } from "./Lobby.tsx";
import { Pupil } from "./pupil.ts";
import { Results } from "./Results.tsx";
import { Working } from "./Working.tsx";
import { classTitle } from "./words.ts";

const UNREACHABLE_MS = 5000;

interface Props {
  code: string;
  token: string | undefined;
  /** Goes to the list of this device's pupils. */
  onLeave(): void;
  onKnown(token: string): void;
}

/** One child's time in a class, from joining to their results. */
export function Attending({ code, token, onLeave, onKnown }: Props) {
  const [pupil] = useState(() => new Pupil(code, token));
  useLayoutEffect(() => attend(pupil), []);
  const isHomework = pupil.state?.settings.pace === "own";
  useEffect(() => {
    const address = isHomework ? addressOf(`t/${code}#pupil`) : undefined;
    if (pupil.token)
      history.replaceState({ ...history.state, pupilToken: pupil.token }, "", address);
  }, [pupil.token, isHomework]);
  const news = useNews(pupil);
  const unreachable = useHasCome(useShownAt() + UNREACHABLE_MS);

  if (pupil.gone && wasTeaching(code)) return <ClassGone />;
  if (pupil.gone || pupil.damaged) {
    return (
      <Page title={t(pupil.gone ? "pupil.gone" : "pupil.damaged")}>
        <p>{t(pupil.gone ? "pupil.gone.why" : "pupil.damaged.why")}</p>
        <CodeForm />
      </Page>
    );
  }

  function screen(): ComponentChildren {
    const { state } = pupil;
    if (!state) {
      return (
        <Page title={classTitle(token ? savedPupil(token) : undefined)}>
          <p role="status">{unreachable && !pupil.blocked && t("pupil.unreachable")}</p>
        </Page>
      );
    }
    const { you, phase, puzzle } = state;
    if (!you)
      return pupil.waiting ? (
        <Waiting {...{ pupil, state }} />
      ) : (
        <Joining {...{ pupil, state, onKnown }} />
      );
    const owner = profileById(savedPupil(pupil.token ?? "")?.profile) ?? profiles()[0];
    const place = { pupil, state, you, profile: owner.id, onLeave };
    if (phase === "over") return <Results {...place} />;
    return puzzle ? <Working {...place} question={puzzle} /> : <Lobby {...place} />;
  }
  return (
    <>
      {screen()}
      <ConnectionNotice member={pupil} news={news} />
    </>
  );
}

/** Explains a change of screen or of name that the child did not ask for. */
function useNews({ state, late, askedName }: Pupil): News | undefined {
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
