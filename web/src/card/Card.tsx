import type { ComponentChildren } from "preact";
import type { Line } from "../protocol.gen.ts";
import { balls } from "../rules/card.ts";
import { ends, type View } from "../rules/mirror.ts";
import { Balls } from "./Ball.tsx";
import { type Owner, PawnShape, pawnColours } from "./Pawn.tsx";
import {
  look,
  moveTo,
  OUTLINE,
  outward,
  part,
  path,
  SPOTS,
  type Spot,
  VIEW_BOX,
} from "./shapes.ts";
import { useVariant } from "./variant.ts";

export interface PlacedPawn extends Owner {
  line: Line;
  end?: number;
  pending?: boolean;
}

interface Props {
  card: string;
  /** The lines to draw, if not all those in play. */
  offered?: readonly Line[];
  pawns?: PlacedPawn[];
  /** Lines to pick out, such as the one under the pointer. */
  lit?: Line[];
  /** Shades what would be behind the mirror. */
  kept?: View;
  /** Claims to draw faintly, so that another stands out. */
  faded?(line: Line): boolean;
  /** The screen lies on a table, with people all round it. */
  flat?: boolean;
  /** Drawn on the paper, under the lines and the balls. */
  beneath?: ComponentChildren;
  children?: ComponentChildren;
}

/** A card, face up. It draws what it is told, and knows no rules. */
export function Card(props: Props) {
  return (
    <svg class="card" viewBox={VIEW_BOX} aria-hidden="true" data-card={props.card}>
      <CardFace {...props} />
    </svg>
  );
}

export function CardFace({
  card,
  offered,
  pawns = [],
  lit = [],
  kept,
  faded,
  flat,
  beneath,
  children,
}: Props) {
  const { lines: inPlay } = useVariant();
  const lines = offered ?? inPlay;
  const turned = ({ at }: Spot) => `${moveTo(at)} rotate(${flat ? outward(at) : 0})`;
  const held = (spot: Spot) => pawns.find((pawn) => pawn.line === spot.line);
  return (
    <>
      <path d={`${path(OUTLINE)}Z`} fill={look.paper} />
      {beneath}
      <path
        d={lines.map((line) => path(ends(line))).join("")}
        class="lines"
        stroke={look.lineInk}
      />
      {lit.map((line) => (
        <path key={line} d={path(ends(line))} stroke={look.ink} stroke-width="4" />
      ))}
      {pawns.map(({ line, seat, pawn, pending }) => (
        <g
          key={seat}
          class={pending ? "claim pending" : "claim"}
          opacity={faded?.(line) ? 0.2 : 1}
          data-line={line}
          data-seat={seat}
        >
          <path d={path(ends(line))} stroke={look.ink} stroke-width="7" />
          <path d={path(ends(line))} stroke={pawnColours({ seat, pawn }).fill} stroke-width="4.5" />
        </g>
      ))}
      <Balls balls={balls(card)} />
      {SPOTS.filter(({ line }) => lines.includes(line)).map((spot) => {
        const pawn = held(spot);
        return (
          <g key={`${spot.at}`} transform={turned(spot)}>
            {pawn && (pawn.end ?? 0) === spot.end ? (
              <>
                <circle class="ripple" r="30" stroke={pawnColours(pawn).fill} />
                <g class={pawn.pending ? "pawn pending" : "pawn"}>
                  <PawnShape {...pawn} />
                </g>
              </>
            ) : (
              <Tile
                line={spot.line}
                owner={pawn?.pending ? undefined : pawn}
                lit={lit.includes(spot.line)}
              />
            )}
          </g>
        );
      })}
      {kept && <path class="shade" d={path(part(kept, -1))} />}
      {children}
    </>
  );
}

/** A line's number: plain, picked out, or in the colour of the pawn that holds it. */
export function Tile({ line, owner, lit }: { line: Line; owner?: Owner; lit?: boolean }) {
  const free = lit ? { fill: look.ink, ink: look.paper } : { fill: look.tileFill, ink: look.ink };
  const { fill, ink } = owner ? pawnColours(owner) : free;
  const size = look.tile;
  return (
    <>
      <rect
        x={-size / 2}
        y={-size / 2}
        width={size}
        height={size}
        rx={look.tileCorner}
        fill={fill}
        stroke={owner ? look.ink : "none"}
        stroke-width="2"
      />
      <text y="8" font-size="23" fill={ink}>
        {line}
      </text>
      {(line === 6 || line === 9) && <path d="M-7 13H7" stroke={ink} stroke-width="2.5" />}
    </>
  );
}
