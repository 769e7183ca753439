import { useState } from "preact/hooks";
import { PawnShape } from "../../card/Pawn.tsx";
import { Picker } from "../../card/Picker.tsx";
import { SideButtons, type Sides } from "../../card/Sides.tsx";
import type { Scene } from "../../card/scene.ts";
import { moveTo } from "../../card/shapes.ts";
import { play, vibrate } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import type { Facing } from "../../protocol.gen.ts";
import { ends } from "../../rules/mirror.ts";
import { useChange, useHasCome } from "../../ui/hooks.ts";
import { type Member, memberAt } from "../players/members.ts";
import { type Attempt, keepAttempt } from "./attempts.ts";
import type { Challenge } from "./challenge.ts";
import type { Turn } from "./useTurn.ts";

interface Props {
  challenge: Challenge;
  attempt: Attempt;
  profile: string;
  members: Member[];
  turn: Turn;
}

export type Ghost = "resting" | "thinking" | "landed";

/**
 * The card, face up. The ghost's pawn lands at its recorded time, but its line would give the answer
 * away, so that shows only once the player's own pawn is down.
 */
export function useRace(
  { challenge, attempt, profile, members, turn }: Props,
  onScored: () => void,
): { scene?: Scene; ghost?: Ghost } {
  const { cards, runs } = challenge;
  const { moves, pawn, lookedMs } = attempt;
  const round = moves.length;
  const you = runs.length - 1;
  const recorded = you ? runs[0]?.moves[round] : null;
  const time = recorded?.reaction_ms ?? null;
  // A pawn with no time lands with the player's.
  const due = useHasCome(time === null ? Infinity : turn.startedAt + time);
  const landed = turn.faceUp && !!recorded && (time === null ? !!pawn : due);
  useChange(landed, () => landed && play("pawn"));
  useChange(!!pawn, () => {
    if (!pawn) return;
    play("pawn", Number(landed));
    vibrate("claim");
  });
  const [kept, setKept] = useState<Facing>();

  const state = landed ? "landed" : turn.faceUp ? "thinking" : "resting";
  const ghost = you ? state : undefined;
  const card = cards[round];
  if (!card) return { ghost };

  const sides: Sides | undefined = pawn && {
    line: pawn.line,
    kept,
    onKeep: setKept,
    onConfirm(facing) {
      const move = { line: pawn.line, facing, reaction_ms: lookedMs, by_lot: false };
      keepAttempt({ ...attempt, moves: [...moves, move], lookedMs: 0, pawn: undefined }, profile);
      setKept(undefined);
      onScored();
    },
  };
  const rival = memberAt(members, 0);
  const board = (
    <div class="face-up" key={round}>
      <Picker
        card={card}
        pawns={pawn && [{ ...memberAt(members, you), ...pawn }]}
        hover
        lines={pawn ? undefined : { onPick: turn.claim }}
        sides={sides}
      >
        {pawn && landed && recorded && (
          // At the other end, since both may be on one line.
          <g data-ghost="landed" transform={moveTo(ends(recorded.line)[pawn.end ? 0 : 1])}>
            <g class="pawn">
              <PawnShape {...rival} />
            </g>
          </g>
        )}
      </Picker>
    </div>
  );
  if (sides) {
    const prompt = t(kept ? "face.confirm" : "face.choose", { line: sides.line });
    return { ghost, scene: { board, prompt, actions: <SideButtons {...sides} /> } };
  }
  const prompt =
    landed && time !== null ? (
      <>
        <strong>{t("challenge.landed", { name: rival.name })}</strong>
        <span class="detail">{t("challenge.stillFree")}</span>
      </>
    ) : (
      t("race.go")
    );
  return { ghost, scene: { board, prompt } };
}
