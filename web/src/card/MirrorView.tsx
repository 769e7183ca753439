import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { balls, PLACES } from "../rules/card.ts";
import { ends, sight, type View } from "../rules/mirror.ts";
import { Balls } from "./Ball.tsx";
import { CardFace, Tile } from "./Card.tsx";
import { leaning, OVERHEAD, seen, wideShot } from "./camera.ts";
import { Mirror, shift } from "./Mirror.tsx";
import { poseOf } from "./mirrorShape.ts";
import type { Owner } from "./Pawn.tsx";
import { SmallMirror } from "./SmallMirror.tsx";
import { SUM_HEIGHT, Sum } from "./Sum.tsx";
import { drawn, look, moveTo, OUTLINE, path, VIEW_BOX } from "./shapes.ts";
import { STEP } from "./steps.ts";

const PAPER = `${path(OUTLINE)}Z`;
/** Dots on the grid, so that a ball and its image can be seen to be as far from the mirror. */
const DOTS = PLACES.map((at) => `${path([at])}h.1`).join("");

interface Props {
  card: string;
  view: View;
  step: number;
  owner?: Owner;
  /** One of several: seen from above, with no sum, and cheap to draw. */
  small?: boolean;
  /** SVG to draw on the paper, under the balls. It has its image too. */
  beneath?: ComponentChildren;
}

/** A card with the mirror on one of its lines, at one step of the reveal. */
export function MirrorView(props: Props) {
  const { view, step, small } = props;
  return (
    <div
      class="mirror-view"
      aria-hidden="true"
      data-step={step}
      data-view={`${view.line} ${view.facing}`}
    >
      {small ? <SmallMirror {...props} /> : <Picture {...props} />}
    </div>
  );
}

function Picture({ card, view, step, owner, beneath }: Props) {
  const { line, facing } = view;
  const box = useWidth();
  const inputs = [card, line, facing, owner?.seat, owner?.pawn, beneath];
  // Between steps only styles change, so a step costs a slow phone next to nothing.
  const { pose, roomy, raised, counted, standing } = useMemo(() => {
    const pose = poseOf(view);
    const roomy = wideShot(pose);
    const { front, on, image } = sight(card, view);
    const paper = (fill: string) => (
      <>
        <path d={PAPER} fill={fill} />
        <path class="places" d={DOTS} stroke={look.ink} />
        {beneath}
      </>
    );
    return {
      pose,
      roomy,
      raised: wideShot(pose, SUM_HEIGHT),
      counted: [...front, ...on, ...image].map(({ at, colour }) => ({
        colour,
        from: seen(roomy, pose, drawn(at)),
      })),
      standing: {
        card: (
          <svg viewBox={VIEW_BOX} aria-hidden="true">
            {paper(look.paper)}
            <Balls balls={balls(card)} />
          </svg>
        ),
        mirror: (
          <Mirror pose={pose}>
            {paper(look.image)}
            <Balls balls={[...front, ...on]} />
          </Mirror>
        ),
        numbers: (
          <svg viewBox={VIEW_BOX} aria-hidden="true">
            {ends(line).map((at) => (
              <g key={`${at}`} transform={moveTo(at)}>
                <Tile line={line} owner={owner} lit />
              </g>
            ))}
          </svg>
        ),
      },
    };
  }, inputs);
  // The printed card is needed only by a reveal that has shown its first step.
  const hasBegunBare = useRef(false);
  hasBegunBare.current ||= step === STEP.card;
  const printed = useMemo(
    () =>
      hasBegunBare.current && (
        <svg class="printed" viewBox={VIEW_BOX} aria-hidden="true">
          <CardFace
            card={card}
            beneath={beneath}
            lit={owner ? [] : [line]}
            pawns={owner ? [{ ...owner, line }] : []}
          />
        </svg>
      ),
    [...inputs, hasBegunBare.current],
  );

  let camera = OVERHEAD;
  if (step >= STEP.mirror) camera = roomy;
  if (step >= STEP.gather) camera = raised;
  const { x, y, scale, tilt } = camera;
  const lean = leaning(tilt, pose);
  return (
    <>
      <div class="mirror-scene" ref={box}>
        <div class="camera" style={{ transform: `${shift(x, y)} scale(${scale}) ${lean}` }}>
          {standing.card}
          {standing.mirror}
          {standing.numbers}
          {printed}
        </div>
      </div>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <Sum step={step} balls={counted} fromScale={roomy.scale} />
      </svg>
    </>
  );
}

/** Keeps `--width` up to date: a perspective is a length, and Safari 15 has no container units. */
function useWidth() {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      element.style.setProperty("--width", `${element.offsetWidth}px`),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return box;
}
