import { useMemo } from "preact/hooks";
import { ends, type View } from "../rules/mirror.ts";
import { Balls } from "./Ball.tsx";
import { Tile } from "./Card.tsx";
import { poseOf } from "./mirrorShape.ts";
import type { Owner } from "./Pawn.tsx";
import { HALF, look, moveTo, part, path, VIEW_BOX } from "./shapes.ts";
import { GLASS_SHARE, smallShape } from "./smallShape.ts";

/** The frame and its glass are one shape, drawn smaller each time. */
const LAYERS = [
  [1, "#7a431c"],
  [0.99, "#dd9a52"],
  [GLASS_SHARE + 0.01, "#7a431c"],
  [GLASS_SHARE, "#c6e6f0"],
] as const;

/** The part of a card that scores, from above, and its image. Only the glass moves, and as one flat element. */
export function SmallMirror({ card, view, owner }: { card: string; view: View; owner?: Owner }) {
  return useMemo(() => {
    const { middle, real, image, scale } = smallShape(card, view);
    const { turn } = poseOf(view);
    const behind = path(part(middle, -1));
    const reach = HALF * GLASS_SHARE;
    const isDiagonal = view.facing.length === 2;
    const edge = (x: number) => `${x} ${isDiagonal ? x - reach * Math.SQRT2 : -reach}`;
    return (
      <>
        <svg class="unfolds" viewBox={VIEW_BOX} style={`--turn:${turn}rad`} aria-hidden="true">
          {LAYERS.map(([share, fill]) => (
            <path key={share} d={behind} fill={fill} transform={`scale(${share})`} />
          ))}
          <path
            d={`M-130 0L${edge(30)} ${edge(85)}-75 0ZM-55 0L${edge(105)} ${edge(120)}-40 0Z`}
            fill="#fff6"
            transform={`rotate(${(turn * 180) / Math.PI})`}
          />
          <g transform={`scale(${scale})`}>
            <Balls balls={image} />
          </g>
        </svg>
        <svg viewBox={VIEW_BOX} aria-hidden="true">
          <path d={path(part(middle))} fill={look.paper} />
          <path d={path(ends(middle.line))} stroke="#1f6675" stroke-width="4" />
          <g transform={`scale(${scale})`}>
            <Balls balls={real} />
          </g>
          {ends(middle.line).map((at) => (
            <g key={`${at}`} transform={`scale(1.03) ${moveTo(at)} scale(1.3)`}>
              <Tile line={view.line} owner={owner} lit />
            </g>
          ))}
        </svg>
      </>
    );
  }, [card, view.line, view.facing, owner?.seat, owner?.pawn?.colour]);
}
