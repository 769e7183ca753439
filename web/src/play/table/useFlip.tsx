import type { Scene } from "../../card/scene.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { soon } from "../../ui/lazy.tsx";
import { FlipButton, Pile } from "../round/Pile.tsx";
import { isYou, type Sitting, waitingFor } from "./sitting.ts";

const RunningScore = soon(() => import("../players/RunningScore.tsx"));

/**
 * The way to the next card, and the countdown. `held` puts the flip off. Until then the last
 * round's `result` has the pile's place.
 */
export function useFlip({ table, state, members }: Sitting, held: boolean, result?: Scene): Scene {
  const { round, phase, settings } = state;
  const awaited = state.awaited.filter((seat) => !table.seats.includes(seat));
  const counting = phase === "countdown";
  // Against bots there are no turns to take.
  const alone = table.seats.length === 1 && table.allHere;

  const offered =
    held || awaited.length ? [] : state.may_flip.filter((seat) => table.seats.includes(seat));
  const seat = offered.find((seat) => seat === state.flipper) ?? offered[0];
  const flip = () => seat !== undefined && table.send({ type: "flip", seat, round });

  const flipper = members.find((member) => member.seat === state.flipper);
  function prompt() {
    if (counting) return t("flip.ready");
    if (alone) return result?.prompt ?? t("flip.yours");
    if (awaited.length) return waitingFor(members, awaited);
    if (held || !flipper) return t("flip.othersWatching");
    const { name } = flipper;
    if (isYou(table, flipper.seat)) return t("flip.yours");
    if (flipper.bot) return t(seat === undefined ? "flip.anyone" : "flip.forBot", { name });
    if (!flipper.connected) return t("flip.away", { name });
    return t(seat === undefined || seat === flipper.seat ? "flip.theirs" : "flip.slow", { name });
  }

  const scene = { prompt: prompt(), active: flipper && !counting && !alone ? [flipper.seat] : [] };
  if (result) {
    const actions = seat !== undefined && (
      <Button key={round} main kind="primary" class="next" onClick={flip}>
        {t(alone ? "flip.next" : "flip.button")}
        {alone && <Icon name="arrow" />}
      </Button>
    );
    return { ...scene, board: result.board, actions };
  }
  const countdown = { endsAt: table.deadlineAt ?? 0, ms: settings.countdown_ms };
  const board = (
    <Pile beneath={state.rounds - round} countdown={counting ? countdown : undefined}>
      {seat !== undefined && <FlipButton key={round} onClick={flip} />}
      {round === 1 && !counting && <RunningScore state={state} members={members} />}
    </Pile>
  );
  return { ...scene, board };
}
