import { useMemo, useRef } from "preact/hooks";
import type { Line } from "../../protocol.gen.ts";
import { balls } from "../../rules/card.ts";
import { depth, ends, LINES, sight, type View } from "../../rules/mirror.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Balls } from "../Ball.tsx";
import { type PlacedPawn, Tile } from "../Card.tsx";
import { leaning, TILT } from "../camera.ts";
import { Mirror, shift } from "../Mirror.tsx";
import { type Pose, poseOf } from "../mirrorShape.ts";
import { Picker } from "../Picker.tsx";
import { look, moveTo, OUTLINE, path, SPOTS, VIEW_BOX } from "../shapes.ts";
import { STEP } from "../steps.ts";
import { movedTo, nearestView, turnedRound } from "./settle.ts";
import { useDrag } from "./useDrag.ts";
import "./movable.css";

interface Props {
  card: string;
  view: View;
  /** The lines on which the mirror may stand, if not all twelve. */
  offered?: readonly Line[];
  pawns?: PlacedPawn[];
  onMove(view: View): void;
}

/** The card, with a mirror to drag and turn. */
export function MovableMirror({ card, view, offered = LINES, pawns, onMove }: Props) {
  const pick = (line: Line) => onMove(line === view.line ? turnedRound(view) : movedTo(view, line));
  const latestPick = useRef(pick);
  latestPick.current = pick;
  // A drag may begin on a number, so a press on one counts only when the finger lifts.
  const press = useRef<{ at?: number; line?: Line }>({});
  const drag = useDrag(view, offered, {
    onSettle: onMove,
    onTap(at) {
      if (press.current.line) pick(press.current.line);
      else if (depth(view, at) < -0.3) onMove(turnedRound(view));
    },
  });
  const { pose, moving } = drag;

  // Kept from frame to frame, so that a drag changes nothing but transforms.
  const picker = useMemo(() => {
    const onPick = ({ line }: { line: Line }, at: number) => {
      if (at === press.current.at) press.current.line = line;
      else latestPick.current(line);
    };
    return <Picker card={card} offered={offered} pawns={pawns} lines={{ onPick }} />;
  }, [card, offered, pawns]);
  const image = useMemo(
    () => (
      <>
        <path d={`${path(OUTLINE)}Z`} fill={look.image} />
        <path class="lines" d={offered.map((line) => path(ends(line))).join("")} stroke="#9bb4bb" />
        <Balls balls={balls(card)} />
      </>
    ),
    [card, offered],
  );
  const numbers = useMemo(
    () => <NumbersBehind card={card} view={view} offered={offered} />,
    [card, view.line, view.facing, offered],
  );
  return (
    <div
      class={moving ? "mirror-view bench moving" : "mirror-view bench"}
      data-step={STEP.image}
      data-view={`${view.line} ${view.facing}`}
      onPointerDownCapture={({ timeStamp }) => {
        press.current = { at: timeStamp };
      }}
      {...drag.listeners}
    >
      <div class="bench-card" ref={drag.card}>
        <div class="leans" style={{ transform: leaning(TILT, pose) }}>
          {picker}
          <Mirror pose={pose}>{image}</Mirror>
          <div class="landing" style={{ transform: onLine(poseOf(nearestView(pose, offered))) }} />
          {numbers}
          {[-1, 1].map((end) => (
            <div
              key={end}
              class="handle"
              style={{ transform: `${onLine(pose)} ${shift(end * handleAt(pose), 0)}` }}
            >
              <span>
                <Icon name="replay" />
              </span>
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

const onLine = ({ at, turn }: Pose) => `${shift(...at)} rotate(${turn}rad)`;

/** Just past the line's number, which is further out on a diagonal. */
const handleAt = ({ turn }: Pose) => 250 + 66 * Math.sin(2 * turn) ** 2;

/** The numbers that the mirror hides can still be touched, so they show faintly through it. */
function NumbersBehind({
  card,
  view,
  offered,
}: Required<Pick<Props, "card" | "view" | "offered">>) {
  const taken = sight(card, view).image.map(({ at }) => `${at}`);
  return (
    <svg class="behind" viewBox={VIEW_BOX} aria-hidden="true">
      {SPOTS.filter(({ line, at }) => offered.includes(line) && depth(view, at) <= 0).map(
        ({ line, at }) => {
          const own = line === view.line;
          const aside = taken.includes(`${at}`);
          return (
            <g key={`${at}`} transform={moveTo(at) + (aside ? "translate(23 23) scale(.5)" : "")}>
              {own || aside ? (
                <Tile line={line} lit={own} />
              ) : (
                <text y="8" font-size="23" fill={look.ink} opacity=".45">
                  {line}
                </text>
              )}
            </g>
          );
        },
      )}
    </svg>
  );
}
