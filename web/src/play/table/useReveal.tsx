import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MirrorView } from "../../card/MirrorView.tsx";
import type { Scene } from "../../card/scene.ts";
import { SLOW, STEP, sum } from "../../card/steps.ts";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import type { Result } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { useChange, useHasCome, useWakeIn } from "../../ui/hooks.ts";
import { soon } from "../../ui/lazy.tsx";
import { useChangedAt } from "../../ui/useChangedAt.ts";
import { memberAt } from "../players/members.ts";
import { mirrorTitle, notesOn } from "../round/captions.ts";
import { type Mirror, mirrorsOf } from "../round/mirrors.ts";
import type { Counted } from "./Count.tsx";
import { momentOneByOne, momentSideBySide, oneByOne, sideBySide, wantsOneByOne } from "./pace.ts";
import { isBetweenRounds, isYou, type Sitting } from "./sitting.ts";

const Together = soon(async () => ({
  default: (await import("../round/Together.tsx")).Together,
}));

/** A reveal plays by itself when a round is scored. The player may then skip it or ask for it again. */
type Playback = { is: "first" | "again"; since: number } | { is: "over"; since?: undefined };

interface Reveal {
  /** Set while the mirrors are being shown. */
  scene?: Scene;
  /** The last round's mirrors side by side, which stay until the next card is turned. */
  result?: Scene;
  /** Results of the last round that the score must not give away yet. */
  hidden: Result[];
  /** Other devices are still watching, though this one has done. */
  othersWatching: boolean;
  replay(): void;
}

/** Each player's mirror in claim order, then the best line: side by side, or one by one. */
export function useReveal(
  sitting: Sitting,
  counted: Counted | undefined,
  onCount: (counted: Counted) => void,
): Reveal {
  const { table, state, members } = sitting;
  const { last, phase } = state;
  const mirrors = useMemo(
    () => (last ? mirrorsOf(last.card, last.results, state.settings.lines) : []),
    [last?.round],
  );
  const { playback, pace, skip, replay } = usePlayback(sitting);
  const apart = members.some(
    ({ seat, bot, connected }) => !bot && connected && !table.seats.includes(seat),
  );
  const quick = sideBySide(mirrors, { cutShort: apart || phase === "over" });
  const durations = pace === "sideBySide" ? quick : oneByOne(mirrors);
  const endsAt = playback.is === "over" ? 0 : playback.since + sum(durations);

  // Once a card is turned, the reveal gives way.
  const between = isBetweenRounds(state);
  const momentAt = pace === "sideBySide" ? momentSideBySide : momentOneByOne;
  const playing = between && playback.is !== "over";
  const moment = playing
    ? momentAt(durations, performance.now() - playback.since, mirrors.length)
    : undefined;
  useWakeIn(moment?.left);
  useChange(moment?.step, () => {
    if (moment?.step === STEP.image) play("mirror");
    if (moment?.step === STEP.total) play("points");
  });

  const countedAt = useChangedAt(counted);
  const watchingUntil = moment && pace === "oneByOne" ? endsAt : 0;
  const countingUntil = counted ? countedAt + sum(SLOW) : 0;
  useWatch(sitting, apart, Math.max(watchingUntil, countingUntil));
  const othersDone = useHasCome(Math.max(table.mirrorsFrom + sum(quick), table.watchedUntil));

  const untold = moment && playback.is === "first" ? mirrors.slice(moment.told) : [];
  const hidden = untold.flatMap(({ result }) => result ?? []);
  const reveal = { hidden, othersWatching: apart && !othersDone, replay };
  const best = mirrors.at(-1);
  if (!last || !best || !between) return reveal;

  const skipButton = (
    <Button key="skip" main kind="quiet" icon="skip" onClick={skip}>
      {t("skip")}
    </Button>
  );
  const result: Scene = {
    board: (
      <Together
        card={last.card}
        results={last.results}
        members={members}
        since={pace === "sideBySide" ? playback.since : undefined}
        onOpen={({ result }) => onCount({ round: last, result })}
      />
    ),
    prompt: !hidden.length && caption(sitting, best, !best.finder && t("reveal.touch")),
  };
  if (pace === "sideBySide") {
    // The podium waits for a mirror that was opened before the end.
    const showing = moment || (counted && countedAt < endsAt);
    const scene = showing ? { ...result, actions: phase === "over" && skipButton } : undefined;
    return { ...reveal, result, scene };
  }

  const mirror = mirrors[moment?.index ?? 0];
  if (!moment || !mirror) return { ...reveal, result };
  const { index, step } = moment;
  const owner = mirror.result && memberAt(members, mirror.result.seat);
  const key = `${playback.since} ${index}`;
  const scene: Scene = {
    board: <MirrorView key={key} card={last.card} view={mirror.view} step={step} owner={owner} />,
    prompt: caption(sitting, mirror, step === STEP.total && t("points", { n: mirror.points })),
    actions: skipButton,
    active: owner ? [owner.seat] : [],
  };
  return { ...reveal, result, scene };
}

function usePlayback({ table, state }: Sitting) {
  const round = state.last?.round;
  const [asked, ask] = useState<Playback & { round?: number }>();
  // A preference that is changed during a reveal is for the next one.
  const prefersOneByOne = useMemo(() => wantsOneByOne(table), [round]);
  // A page that was opened after the scoring has nothing to play.
  const unasked: Playback =
    table.scoredAt === undefined ? { is: "over" } : { is: "first", since: table.scoredAt };
  const playback = asked && asked.round === round ? asked : unasked;
  return {
    playback,
    pace: prefersOneByOne || playback.is === "again" ? "oneByOne" : "sideBySide",
    skip: () => ask({ round, is: "over" }),
    replay: () => ask({ round, is: "again", since: performance.now() }),
  } as const;
}

function caption({ table, members }: Sitting, mirror: Mirror, more: string | false) {
  const { view, result, finder } = mirror;
  const name = ({ seat }: Result) => memberAt(members, seat).name;
  const foundBy = (finder: Result) =>
    t(isYou(table, finder.seat) ? "reveal.youFound" : "reveal.found", { name: name(finder) });
  const details = [...notesOn(result), finder && foundBy(finder), more];
  return (
    <>
      <strong>{mirrorTitle(view, result && name(result))}</strong>
      <span class="detail">{details.filter(Boolean).join(" · ")}</span>
    </>
  );
}

/** Asks the other devices to turn no card before `until`, which is 0 once this one has done. */
function useWatch({ table, state }: Sitting, apart: boolean, until: number): void {
  const { round, phase } = state;
  const [seat] = table.seats;
  const askedIn = useRef(0);
  useLayoutEffect(() => {
    if (!apart || !table.online || phase !== "waiting" || seat === undefined) return;
    const ms = Math.max(Math.round(until - performance.now()), 0);
    if (ms || askedIn.current === round) table.send({ type: "watch", seat, round, ms });
    askedIn.current = ms ? round : 0;
  }, [until, apart, table.online]);
}
