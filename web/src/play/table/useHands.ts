import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Spot } from "../../card/shapes.ts";
import { vibrate } from "../../platform/sound.ts";
import type { Line } from "../../protocol.gen.ts";
import type { Sitting } from "./sitting.ts";

/** What has been touched this round. The server hears none of it. */
interface Touches {
  round: number;
  /** The end of each line that a pawn was put on. */
  ends: Partial<Record<Line, number>>;
  /** By seat, the line under a pawn that is being dragged. */
  pointed: Record<number, Line | undefined>;
  /** Pawns that were tapped, and wait for a number. */
  lifted: number[];
  /** Pawns with a finger resting on them. */
  held: number[];
  /** How often a number was touched with no pawn in hand, or with several. */
  emptyHanded: number;
}

export type Hands = ReturnType<typeof useHands>;

const without = (seats: number[], seat: number) => seats.filter((other) => other !== seat);

export const hasClaimed = ({ state }: Sitting, seat: number) =>
  state.claims.some((claim) => claim.seat === seat);

export const isOut = ({ state }: Sitting, seat: number) =>
  state.claims_closed || state.passed.includes(seat);

/** The pawns of the people at this screen, from the edge of the card to a claim. */
export function useHands(sitting: Sitting) {
  const { table, state } = sitting;
  const { round, card, claims } = state;
  const untouched: Touches = { round, ends: {}, pointed: {}, lifted: [], held: [], emptyHanded: 0 };
  const thisRound = (touches: Touches) => (touches.round === round ? touches : untouched);
  const [saved, save] = useState(untouched);
  const touches = thisRound(saved);
  const update = (change: (now: Touches) => Partial<Touches>) =>
    save((last) => ({ ...thisRound(last), ...change(thisRound(last)) }));
  const paintedAt = usePaintedAt(card && round);

  const free = table.seats.filter(
    (seat) =>
      card && !hasClaimed(sitting, seat) && !isOut(sitting, seat) && !table.claims.has(seat),
  );
  // Someone alone at a screen always has their pawn in hand.
  const lifted = free.filter((seat) => table.seats.length === 1 || touches.lifted.includes(seat));
  // A touch does not say whose it is, so with two pawns up it places neither.
  const up = free.filter((seat) => lifted.includes(seat) || touches.held.includes(seat));
  const severalUp = lifted.length > 0 && up.length > 1;
  const inHand = severalUp ? undefined : lifted[0];

  function place(seat: number, { line, end }: Spot, at = performance.now()) {
    if (table.claims.has(seat)) return;
    const elapsed_ms = Math.max(Math.round(at - paintedAt.current), 0);
    vibrate("claim");
    table.claim({ type: "claim", seat, round, line, elapsed_ms });
    const taken = claims.some((claim) => claim.line === line);
    update(({ ends, lifted }) => ({
      ends: taken ? ends : { ...ends, [line]: end },
      lifted: without(lifted, seat),
      emptyHanded: 0,
    }));
  }

  return {
    ...touches,
    /** Seats whose pawn has yet to be placed. */
    free,
    lifted,
    severalUp,
    inHand,
    place,
    touchNumber(spot: Spot, at: number) {
      if (inHand !== undefined) place(inHand, spot, at);
      else update(({ emptyHanded }) => ({ emptyHanded: emptyHanded + 1 }));
    },
    toggle(seat: number) {
      if (!free.includes(seat)) return;
      update(({ lifted }) => ({
        lifted: lifted.includes(seat) ? without(lifted, seat) : [...lifted, seat],
      }));
    },
    hold: (seat: number, down: boolean) =>
      update(({ held }) => ({ held: down ? [...held, seat] : without(held, seat) })),
    point: (seat: number, line: Line | undefined) =>
      update(({ pointed }) => ({ pointed: { ...pointed, [seat]: line } })),
  };
}

/** When the frame that first showed `what` was painted. */
function usePaintedAt(what: unknown) {
  const at = useRef(0);
  useLayoutEffect(() => {
    // A hidden tab paints nothing, so this is also the fallback.
    at.current = performance.now();
    const frame = requestAnimationFrame(() => {
      at.current = performance.now();
    });
    return () => cancelAnimationFrame(frame);
  }, [what]);
  return at;
}
