import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MirrorView } from "../../card/MirrorView.tsx";
import type { Scene } from "../../card/scene.ts";
import { SLOW, STEP, stepAt, sum } from "../../card/steps.ts";
import { play } from "../../platform/sound.ts";
import { seconds, t } from "../../platform/words.ts";
import type { Result } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { useChange, useHasCome, useWakeIn } from "../../ui/hooks.ts";
import { soon } from "../../ui/lazy.tsx";
import { useChangedAt } from "../../ui/useChangedAt.ts";
import { memberAt } from "../players/members.ts";
import { type Mirror, mirrorsOf, TOGETHER } from "../round/mirrors.ts";
import type { Counted } from "./Count.tsx";
import { oneByOne, sideBySide, wantsOneByOne } from "./pace.ts";
import { isYou, type Sitting } from "./sitting.ts";

const Together = soon(async () => ({
  default: (await import("../round/Together.tsx")).Together,
}));

const STEPS = SLOW.length;

interface Reveal {
  /** Set while the mirrors are being shown. */
  scene: Scene | undefined;
  /** The last round's mirrors side by side, which stay until the next card is turned. */
  result: Scene | undefined;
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
  const [asked, setAsked] = useState<{ round: number; replayAt?: number }>();
  const mirrors = useMemo(() => (last ? mirrorsOf(last.card, last.results) : []), [last?.round]);
  // A choice that is made during a reveal is for the next one.
  const wanted = useMemo(() => wantsOneByOne(table), [last?.round]);
  const changed = asked?.round === last?.round ? asked : undefined;
  const slow = wanted || !!changed;
  const apart = members.some(
    ({ seat, bot, connected }) => !bot && connected && !table.seats.includes(seat),
  );
  const quick = sideBySide(mirrors, { cutShort: apart || phase === "over" });
  const durations = slow ? oneByOne(mirrors) : quick;

  const start = (changed ? changed.replayAt : table.scoredAt) ?? -Infinity;
  const end = start + sum(durations);
  // If a card is turned, the reveal gives way.
  const resting = phase === "waiting" || phase === "over";
  const moment = resting ? stepAt(durations, performance.now() - start) : null;
  useWakeIn(moment?.left);
  const countedAt = useChangedAt(counted);
  useWatch(sitting, apart, Math.max(slow && moment ? end : 0, counted ? countedAt + sum(SLOW) : 0));
  const othersDone = useHasCome(Math.max(table.mirrorsFrom + sum(quick), table.watchedUntil));

  // Side by side there is no sum to work out: the points follow the image.
  const unfolded = moment?.step === TOGETHER.length ? STEP.total : moment?.step;
  const step = slow && moment ? moment.step % STEPS : unfolded;
  useChange(step, () => {
    if (step === STEP.image) play("mirror");
    if (step === STEP.total) play("points");
  });

  const index = slow && moment ? Math.floor(moment.step / STEPS) : 0;
  const scored = step === STEP.total;
  const shown =
    !moment || changed ? Infinity : slow ? index + Number(scored) : scored ? Infinity : 0;
  const hidden = mirrors.slice(shown).flatMap(({ result }) => result ?? []);
  const reveal = {
    hidden,
    othersWatching: apart && !othersDone,
    replay: () => last && setAsked({ round: last.round, replayAt: performance.now() }),
  };
  const best = mirrors[mirrors.length - 1];
  if (!last || !best || !resting) return { ...reveal, scene: undefined, result: undefined };

  const skip = (
    <Button
      key="skip"
      main
      kind="quiet"
      icon="skip"
      onClick={() => setAsked({ round: last.round })}
    >
      {t("skip")}
    </Button>
  );
  const result: Scene = {
    board: (
      <Together
        card={last.card}
        results={last.results}
        members={members}
        since={slow ? undefined : start}
        onOpen={({ result }) => onCount({ round: last, result })}
      />
    ),
    prompt: !hidden.length && caption(sitting, best, !best.finder && t("reveal.touch")),
  };
  if (!slow) {
    // The podium waits for a mirror that was opened in time.
    const showing = moment || (counted && countedAt < end);
    const scene = showing ? { ...result, actions: phase === "over" && skip } : undefined;
    return { ...reveal, result, scene };
  }
  const mirror = mirrors[index];
  if (!mirror || step === undefined) return { ...reveal, result, scene: undefined };

  const owner = mirror.result && memberAt(members, mirror.result.seat);
  const scene: Scene = {
    board: (
      <MirrorView
        key={`${start} ${index}`}
        card={last.card}
        view={mirror.view}
        step={step}
        owner={owner}
      />
    ),
    prompt: caption(sitting, mirror, scored && t("points", { n: mirror.points })),
    actions: skip,
    active: owner ? [owner.seat] : [],
  };
  return { ...reveal, result, scene };
}

function caption({ table, members }: Sitting, mirror: Mirror, more: string | false) {
  const { view, result, finder } = mirror;
  const name = ({ seat }: Result) => memberAt(members, seat).name;
  const details = [
    result?.reaction_ms != null && t("reveal.time", { time: seconds(result.reaction_ms) }),
    result?.by_lot && t("reveal.byLot"),
    finder &&
      (isYou(table, finder.seat)
        ? t("reveal.youFound")
        : t("reveal.found", { name: name(finder) })),
    more,
  ];
  return (
    <>
      <strong>
        {result
          ? t("reveal.of", { name: name(result), line: view.line })
          : t("reveal.best", { line: view.line })}
      </strong>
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
