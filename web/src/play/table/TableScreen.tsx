import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { explain } from "../../backend/explain.ts";
import { WithVariant } from "../../card/variant.ts";
import { isLocal } from "../../platform/edition.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { variantOf } from "../../rules/variant.ts";
import { useChange, useHasCome, useShownAt } from "../../ui/hooks.ts";
import { fetchSoon, lazy, soon } from "../../ui/lazy.tsx";
import { CONNECTING_MS, NOTICE_MS, Toast, useIsFresh, useOfflineWarning } from "../../ui/Toast.tsx";
import { useChangedAt } from "../../ui/useChangedAt.ts";
import { useOffer } from "../introduction/useOffer.tsx";
import { asMembers, memberAt } from "../players/members.ts";
import { named } from "../players/names.ts";
import { standIn, useWatchers } from "./Company.tsx";
import { Game } from "./Game.tsx";
import { Halted } from "./Halted.tsx";
import { openingDone, pendingOpening, startsAtOnce } from "./opening.ts";
import { isYou, type Sitting } from "./sitting.ts";
import { Table } from "./table.ts";
import { pauseUnseen } from "./usePause.tsx";

const Blocked = lazy(() => import("./Blocked.tsx"));
const Damaged = lazy(() => import("./Damaged.tsx"));
const Unreachable = lazy(() => import("./Unreachable.tsx"));
const Gone = lazy(() => import("../games/Gone.tsx"));
const CutOff = soon(() => import("../games/CutOff.tsx"));
const Lobby = soon(() => import("./Lobby.tsx"));
const TooLate = soon(() => import("./TooLate.tsx"));

export function TableScreen({ code }: { code: string }) {
  const [opening] = useState(pendingOpening);
  const [table] = useState(() => new Table(code, opening));
  useLayoutEffect(
    () => () => {
      pauseUnseen(table);
      table.close();
    },
    [],
  );
  useLayoutEffect(() => void (table.ready && openingDone()), [table.ready]);
  const { state, trouble } = table;
  const slow = useHasCome(useShownAt() + CONNECTING_MS);
  const verySlow = useHasCome(useShownAt() + NOTICE_MS);
  const troubled = useIsFresh(trouble);
  const outOfReach = useOfflineWarning(table);
  const [news, tell] = useNews();
  const leaving = table.moves.leaving.size > 0;
  const stuck = useHasCome(useChangedAt(leaving) + CONNECTING_MS);
  // A player who leaves goes home once the server has agreed. The first page offers the way back.
  useChange(leaving, () => !leaving && !table.seats.length && state?.phase !== "lobby" && go(""));

  if (table.gone) return <Gone code={code} justNow={!!state} />;
  if (table.damaged) return <Damaged code={code} />;
  if (table.halt) return <Halted why={table.halt} onRetry={() => table.reopen()} />;
  if (table.blocked && !state) return <Blocked />;
  const you = table.seats.length === 1 ? table.seats[0] : undefined;
  const sitting = state &&
    table.ready && { table, state, members: asMembers(named(state.players, you)) };
  // A game on one device passes through the lobby without showing it.
  const starting = startsAtOnce(opening) && !trouble && !slow;
  // A table that is kept here has no connection to lose, and Python shows its own progress.
  const offline = !isLocal(code) && outOfReach;
  const warning =
    (table.unsaved && explain("storage_failed")) ||
    (table.blocked && t("blocked.why")) ||
    (leaving && (stuck || !table.online) && t("menu.stillLeaving")) ||
    (troubled && explain(trouble?.code)) ||
    offline;
  return (
    <>
      {sitting && !(starting && state.phase === "lobby") && <AtTable {...sitting} tell={tell} />}
      {sitting && state.players.some((each) => !each.bot && !each.connected) && (
        <CutOff table={table} />
      )}
      {verySlow && offline && !state && <Unreachable />}
      <Toast warning={warning} news={news} />
    </>
  );
}

/** The latest piece of news, for as long as it takes to read. */
function useNews(): [string, (text: string) => void] {
  const [news, setNews] = useState<{ text: string; at: number }>();
  const tell = (text: string) => text && setNews({ text, at: performance.now() });
  const isFresh = useIsFresh(news);
  return [news && isFresh ? news.text : "", tell];
}

function AtTable({ tell, ...sitting }: Sitting & { tell(news: string): void }) {
  const { table, state, members } = sitting;
  const { phase, host } = state;
  useEffect(fetchSoon, []);
  useChange(host, (before) => {
    if (host === null || before === null) return;
    const { name } = memberAt(members, host);
    tell(standIn(sitting) || t(isYou(table, host) ? "host.you" : "host.is", { name }));
  });
  const watchers = useWatchers(sitting);
  useChange(watchers, () => phase !== "lobby" && tell(watchers));
  const hasRoom = state.players.length < state.settings.seats;
  const couldSit = phase === "lobby" && hasRoom;
  // A rematch has no lobby unless someone is waiting for one, so its link may lead past a free seat.
  const [tooLate, setTooLate] = useState(hasRoom && !couldSit && !table.seats.length);
  useChange(couldSit, () => setTooLate(phase !== "lobby" && !table.seats.length));

  // A guest has time for the introduction in the lobby, and the first card waits for the learner.
  const hasTime = !table.owned && (phase === "lobby" || (phase === "waiting" && !state.last));
  const [seat] = table.seats;
  const { button, introduction } = useOffer(hasTime ? table.profileAt(seat) : undefined);
  const learner = introduction ? seat : undefined;
  useEffect(() => {
    if (learner === undefined || !table.online) return;
    const say = (ready: boolean) => table.send({ type: "ready", seat: learner, ready });
    say(false);
    return () => void (table.online && table.seats.includes(learner) && say(true));
  }, [learner, table.online]);
  useChange(phase, () => introduction && tell(t("learn.awaited")));
  if (introduction) return introduction;
  if (phase === "lobby") return <Lobby {...sitting} offer={button} />;
  return (
    <WithVariant value={variantOf(state.settings)}>
      <Game {...sitting} />
      {tooLate && phase !== "over" && !table.seats.length && (
        <TooLate onClose={() => setTooLate(false)} />
      )}
    </WithVariant>
  );
}
