import { useRef, useState } from "preact/hooks";
import { PawnIcon } from "../../card/Pawn.tsx";
import { pointOn, spotNear } from "../../card/shapes.ts";
import { useVariant } from "../../card/variant.ts";
import { liesFlat } from "../../platform/preferences.ts";
import { isMeantPress } from "../../platform/tapping.ts";
import { t } from "../../platform/words.ts";
import type { Member } from "../players/members.ts";
import type { Hands } from "./useHands.ts";
import { PAWN_KEYS, usePawnKeys } from "./usePawnKeys.ts";
import "./docks.css";

/** Each person's edge, in degrees clockwise from the bottom, by how many people there are. */
const EDGES = [
  [0, 180],
  [0, 90, 180],
  [0, 90, 180, 270],
  [0, 0, 90, 180, 270],
  [0, 0, 90, 180, 180, 270],
];
const DRAG_PX = 10;

interface Props {
  people: Member[];
  hands: Hands;
  /** Seats whose pawn is on the card. */
  out: number[];
  active: number[];
  /** The seat that is choosing its facing. The prompt faces only one edge, so the dock says so too. */
  choosing: number | undefined;
}

/** A touch does not say whose it is, so each person drags their own pawn from their own edge. */
export default function Docks({ people, hands, out, active, choosing }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  const drags = useRef(new Map<number, { pointer: number; x: number; y: number }>()).current;
  const [ghosts, setGhosts] = useState<Record<number, [x: number, y: number] | undefined>>({});
  const edges = EDGES[people.length - 2] ?? [];
  const { lines } = useVariant();
  const flat = liesFlat();
  const seats = people.map(({ seat }) => seat);
  const keyOf = (seat: number) => PAWN_KEYS[seats.indexOf(seat)];
  usePawnKeys(seats, hands.toggle);

  const handlers = (seat: number) => {
    const free = hands.free.includes(seat);
    const mine = (event: PointerEvent) => drags.get(seat)?.pointer === event.pointerId;
    const moved = ({ clientX, clientY }: PointerEvent) => {
      const { x = 0, y = 0 } = drags.get(seat) ?? {};
      return Math.hypot(clientX - x, clientY - y) > DRAG_PX;
    };
    const under = (event: PointerEvent) => pointOn(layer.current as Element, event);
    const end = (event: PointerEvent) => {
      if (!mine(event)) return;
      drags.delete(seat);
      hands.hold(seat, false);
      setGhosts((all) => ({ ...all, [seat]: undefined }));
      hands.point(seat, undefined);
    };
    return {
      // A pawn may be held ready before the card is turned.
      onPointerDown(event: PointerEvent) {
        if (drags.has(seat) || out.includes(seat) || event.button) return;
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        drags.set(seat, { pointer: event.pointerId, x: event.clientX, y: event.clientY });
        hands.hold(seat, true);
      },
      onPointerMove(event: PointerEvent) {
        if (!mine(event) || !(ghosts[seat] || moved(event))) return;
        if (!ghosts[seat]) hands.hold(seat, false);
        const [x, y] = under(event);
        setGhosts((all) => ({ ...all, [seat]: [x, y] }));
        hands.point(seat, spotNear([x, y], lines)?.line);
      },
      onPointerUp(event: PointerEvent) {
        if (!mine(event)) return;
        const spot = spotNear(under(event), lines);
        if (moved(event)) {
          if (spot && free) hands.place(seat, spot);
        } else if (isMeantPress(event)) hands.toggle(seat);
        end(event);
      },
      onLostPointerCapture: end,
      onClick: (event: MouseEvent) => event.detail === 0 && hands.toggle(seat),
    };
  };

  const percent = (cell: number) => `${((cell + 0.5) / 7) * 100}%`;
  return (
    <div class={flat ? "docks" : "docks upright"} ref={layer}>
      {[...new Set(edges)].map((edge) => (
        <div key={edge} class={`edge edge-${edge}`}>
          <div>
            {people
              .filter((_, index) => edges[index] === edge)
              .map(({ seat, name, initial, pawn }) => (
                <button
                  type="button"
                  key={seat}
                  class={`dock ${active.includes(seat) || hands.lifted.includes(seat) ? "active" : ""}`}
                  data-seat={seat}
                  data-empty={out.includes(seat) || !!ghosts[seat]}
                  data-choosing={choosing === seat}
                  data-free={hands.free.includes(seat)}
                  aria-pressed={hands.lifted.includes(seat)}
                  aria-keyshortcuts={keyOf(seat)}
                  {...handlers(seat)}
                >
                  <span
                    key={hands.emptyHanded}
                    class={hands.emptyHanded && hands.free.includes(seat) ? "waves" : ""}
                  >
                    <PawnIcon seat={seat} initial={initial} pawn={pawn} />
                  </span>
                  <span class="unseen">{t("race.pawnOf", { name })}</span>
                  <bdi class="two-lines" aria-hidden="true">
                    {choosing === seat ? t("face.yourTurn") : name}
                  </bdi>
                  <span class="keys" aria-hidden="true">
                    <kbd>{keyOf(seat)}</kbd>
                  </span>
                </button>
              ))}
          </div>
        </div>
      ))}
      {people.map(({ seat, initial, pawn }, index) => {
        const at = ghosts[seat];
        const transform = `rotate(${flat ? edges[index] : 0}deg)`;
        return (
          at && (
            <div
              key={`ghost${seat}`}
              class="ghost"
              style={{ left: percent(at[0]), top: percent(at[1]), transform }}
            >
              <PawnIcon seat={seat} initial={initial} pawn={pawn} />
            </div>
          )
        );
      })}
    </div>
  );
}
