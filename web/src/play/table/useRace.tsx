import type { PlacedPawn } from "../../card/Card.tsx";
import { Picker } from "../../card/Picker.tsx";
import { SideButtons, type Sides } from "../../card/Sides.tsx";
import type { Scene } from "../../card/scene.ts";
import { liesFlat } from "../../platform/preferences.ts";
import { seconds, t } from "../../platform/words.ts";
import type { Line } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { useHasCome } from "../../ui/hooks.ts";
import { useChangedAt } from "../../ui/useChangedAt.ts";
import { memberAt } from "../players/members.ts";
import { fewNames, type Sitting, waitingFor } from "./sitting.ts";
import { IDLE_MS } from "./useGoOn.tsx";
import { type Hands, hasClaimed, isOut } from "./useHands.ts";
import { useTrying } from "./useTrying.tsx";

/** The scene of the `racing` phase: the people here place their pawns, then choose sides in turn. */
export function useRace(sitting: Sitting, hands: Hands): Scene {
  const { table, state, members } = sitting;
  const { round, card, claims } = state;
  const lastPawnAt = useChangedAt(claims.length);
  const slow = useHasCome(claims.length ? lastPawnAt + IDLE_MS : Infinity);

  const shared = table.seats.length > 1;
  const { free } = hands;
  const placing = free.length + table.claims.size > 0;
  const turn = placing
    ? undefined
    : claims.find(({ seat }) => table.seats.includes(seat) && !hasFaced(sitting, seat));
  const sides: Sides | undefined = turn && {
    line: turn.line,
    kept: table.ticks.get(turn.seat)?.facing,
    onKeep: (facing) => table.send({ type: "tick", seat: turn.seat, round, facing }),
    onConfirm: (facing) => table.send({ type: "face", seat: turn.seat, round, facing }),
  };
  const holder = (line: Line) => {
    const claim = claims.find((claim) => claim.line === line);
    return claim && memberAt(members, claim.seat).name;
  };
  const dragged = Object.values(hands.pointed).filter((line) => line !== undefined);
  const pawns = pawnsOnCard(sitting, hands);
  const trying = useTrying(sitting, pawns);
  const board = card && (
    <div class="face-up" key={round}>
      <Picker
        card={card}
        pawns={pawns}
        flat={shared && liesFlat()}
        lit={free.length ? dragged : []}
        hover={free.length > 0}
        lines={placing ? { onPick: hands.touchNumber, holder } : undefined}
        sides={sides}
      />
    </div>
  );

  if (turn && sides) {
    const { seat, line } = turn;
    const question = shared ? "face.chooseName" : "face.choose";
    return {
      board,
      prompt: t(sides.kept ? "face.confirm" : question, {
        line,
        name: memberAt(members, seat).name,
      }),
      actions: <SideButtons key={seat} {...sides} />,
      active: [seat],
    };
  }
  if (!free.length) return { board, prompt: placing ? t("race.pending") : waitingPrompt(sitting) };
  if (trying.scene) return trying.scene;

  // A shared screen chooses its sides after its last pawn, which may never come.
  const mayPass = shared && slow && table.seats.some((seat) => hasClaimed(sitting, seat));
  const pass = () => free.map((seat) => table.send({ type: "pass", seat, round }));
  return {
    board,
    prompt: placingPrompt(sitting, hands),
    actions: mayPass ? (
      <Button key="pass" onClick={pass}>
        {t("race.pass", { names: fewNames(members, free) })}
      </Button>
    ) : (
      trying.offer
    ),
  };
}

const hasFaced = ({ table, state }: Sitting, seat: number) =>
  state.faced.includes(seat) || table.facings.has(seat);

/** The claims that the server has granted, then those that it has yet to answer. */
function pawnsOnCard({ table, state, members }: Sitting, { ends }: Hands): PlacedPawn[] {
  const pending = [...table.claims.values()].map((claim) => ({ ...claim, pending: true }));
  return [...state.claims, ...pending].map((pawn) => ({
    ...memberAt(members, pawn.seat),
    ...pawn,
    end: ends[pawn.line],
  }));
}

function howBeaten(margin_ms: number | null) {
  if (margin_ms === null) return "race.taken";
  return margin_ms ? "race.beaten" : "race.tie";
}

function placingPrompt({ table, members }: Sitting, hands: Hands): string {
  const shared = table.seats.length > 1;
  const name = (seat: number) => memberAt(members, seat).name;
  if (hands.severalUp) return t("race.severalUp");
  const beaten = [...table.beaten].filter(([seat]) => hands.free.includes(seat)).pop();
  if (beaten) {
    const [seat, { line, by, margin_ms }] = beaten;
    const lost = t(howBeaten(margin_ms), { name: name(by), line, time: seconds(margin_ms ?? 0) });
    return `${lost} ${shared ? t("race.againName", { name: name(seat) }) : t("race.again")}`;
  }
  if (!shared) return t("race.go");
  if (hands.inHand !== undefined) return t("race.lifted", { name: name(hands.inHand) });
  return t(hands.emptyHanded ? "race.pawnFirst" : "race.drag");
}

/** For a screen with nothing left to do in this round. */
function waitingPrompt(sitting: Sitting): string {
  const { table, state, members } = sitting;
  const late = members
    .map(({ seat }) => seat)
    .filter((seat) =>
      hasClaimed(sitting, seat) ? !hasFaced(sitting, seat) : !isOut(sitting, seat),
    );
  const waiting = late.length ? waitingFor(members, late) : "";
  if (!table.seats.length || table.seats.some((seat) => hasClaimed(sitting, seat))) return waiting;
  return `${t(state.claims_closed ? "race.tooLate" : "race.without")} ${waiting}`;
}
