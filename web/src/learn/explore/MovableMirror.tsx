import { useMemo, useRef } from "preact/hooks";
import { Balls } from "../../card/Ball.tsx";
import { Tile } from "../../card/Card.tsx";
import { leaning, TILT } from "../../card/camera.ts";
import { Mirror, shift } from "../../card/Mirror.tsx";
import { type Pose, poseOf } from "../../card/mirrorShape.ts";
import { Picker } from "../../card/Picker.tsx";
import { look, moveTo, OUTLINE, path, SPOTS, VIEW_BOX } from "../../card/shapes.ts";
import { STEP } from "../../card/steps.ts";
import type { Line } from "../../protocol.gen.ts";
import { balls } from "../../rules/card.ts";
import { depth, ends, LINES, sight, type View } from "../../rules/mirror.ts";
import { Icon } from "../../ui/Icon.tsx";
import { nearestView } from "./settle.ts";
import { useDrag } from "./useDrag.ts";

interface Props {
  card: string;
  view: View;
  onMove(view: View): void;
  onPick(line: Line): void;
  onTurnRound(): void;
}

/** The card, with a mirror to drag and turn. */
export function MovableMirror(props: Props) {
  const { card, view, onMove, onTurnRound } = props;
  const latest = useRef(props);
  latest.current = props;
  // A drag may begin on a number, so a press on one counts only when the finger lifts.
  const press = useRef<{ at?: number; line?: Line }>({});
  const drag = useDrag(view, {
    onSettle: onMove,
    onTap(at) {
      if (press.current.line) props.onPick(press.current.line);
      else if (depth(view, at) < -0.3) onTurnRound();
    },
  });
  const { pose, moving } = drag;

  // Kept from frame to frame, so that a drag changes nothing but transforms.
  const picker = useMemo(() => {
    const onPick = ({ line }: { line: Line }, at: number) => {
      if (at === press.current.at) press.current.line = line;
      else latest.current.onPick(line);
    };
    return <Picker card={card} lines={{ onPick }} />;
  }, [card]);
  const image = useMemo(
    () => (
      <>
        <path d={`${path(OUTLINE)}Z`} fill={look.image} />
        <path class="lines" d={LINES.map((line) => path(ends(line))).join("")} stroke="#9bb4bb" />
        <Balls balls={balls(card)} />
      </>
    ),
    [card],
  );
  const numbers = useMemo(
    () => <NumbersBehind card={card} view={view} />,
    [card, view.line, view.facing],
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
          <div class="landing" style={{ transform: onLine(poseOf(nearestView(pose))) }} />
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
function NumbersBehind({ card, view }: { card: string; view: View }) {
  const taken = sight(card, view).image.map(({ at }) => `${at}`);
  return (
    <svg class="behind" viewBox={VIEW_BOX} aria-hidden="true">
      {SPOTS.filter(({ at }) => depth(view, at) <= 0).map(({ line, at }) => {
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
      })}
    </svg>
  );
}
