import type { ComponentChildren } from "preact";
import { Back } from "../../card/Back.tsx";
import { SHAPES } from "../../card/Pawn.tsx";
import "./roundTable.css";

/** The grid's areas, clockwise, for two seats, three, and so on. */
const PLACES = [
  ["nw / nw / sw", "ne / ne / se"],
  ["nw", "ne", "s"],
  ["nw", "ne", "se", "sw"],
  ["nw", "n", "ne", "se", "sw"],
  ["nw", "n", "ne", "se", "s", "sw"],
];

interface Props<P> {
  /** How many places there are, taken or not. */
  seats: number;
  seated: P[];
  /** What stands at a player's place. */
  children(player: P): ComponentChildren;
}

/** The players round a table. It keeps its size as they come and go, so nothing moves under a finger. */
export function RoundTable<P extends { seat: number }>({ seats, seated, children }: Props<P>) {
  const places = (PLACES[seats - 2] ?? []).map((gridArea) => ({ gridArea }));
  const isFree = (place: number) => !seated.some(({ seat }) => seat === place);
  return (
    <div class="round-table">
      <div class="table-top">
        <Back />
      </div>
      <ul class="seats" aria-live="polite">
        {seated.map((player) => (
          <li key={player.seat} data-seat={player.seat} style={places[player.seat]}>
            {children(player)}
          </li>
        ))}
      </ul>
      {places.map(
        (style, place) =>
          isFree(place) && (
            <svg
              key={place}
              class="free-seat"
              style={style}
              viewBox="-27 -32 54 63"
              aria-hidden="true"
            >
              <path d={SHAPES.classic[0]} />
            </svg>
          ),
      )}
    </div>
  );
}
