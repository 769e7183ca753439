// The flat drawing of a puzzle, and the parts of it that also go on a card or in the mirror.

import type { ComponentChildren } from "preact";
import { Balls } from "../card/Ball.tsx";
import { Tile } from "../card/Card.tsx";
import { look, moveTo, OUTLINE, part, path, VIEW_BOX } from "../card/shapes.ts";
import type { Line, Question } from "../protocol.gen.ts";
import { type Ball, balls, type Point } from "../rules/card.ts";
import { ends, type View } from "../rules/mirror.ts";
import { Colouring } from "./Colouring.tsx";
import { NO_BALLS, outlineOf, viewOf } from "./figure.ts";
import { joined } from "./joining.ts";
import "./drawing.css";

const ROOMY = [-4.5, -4.5, 9, 9].map((squares) => squares * look.cell).join(" ");
export const SEVEN = [0, 1, 2, 3, 4, 5, 6];
export const ruled = (from: Point, to: Point) => path([from, to]);
const SQUARES = SEVEN.map((n) => ruled([n, -0.5], [n, 6.5]) + ruled([-0.5, n], [6.5, n])).join("");

const dots = (points: Point[]) => points.map((at) => `${path([at])}h.01`).join("");

export const Squares = () => <path class="puzzle-squares" d={SQUARES} />;

export function Outline({ corners }: { corners: Point[] }) {
  return (
    <>
      <path class="puzzle-outline" d={path(corners)} />
      <path class="puzzle-corners" d={dots(corners)} />
    </>
  );
}

/** What to give a `Card` or a `MirrorView`: an outline stands in for its balls. */
export function onCard(question: Question, grid = false) {
  const outline = outlineOf(question);
  const beneath = (
    <>
      {(grid || outline) && <Squares />}
      {outline && <Outline corners={outline} />}
    </>
  );
  return { card: outline ? NO_BALLS : question.card, beneath };
}

/** Picks out places: for balls, or for the `corners` of an outline. */
export function Rings({ at, corners }: { at: Point[]; corners?: boolean }) {
  return (
    <>
      {at.map((place) => (
        <circle
          key={`${place}`}
          class="puzzle-ring"
          r={corners ? 12 : 26}
          transform={moveTo(place)}
        />
      ))}
    </>
  );
}

/** A player's own balls or corners, told from the puzzle's by their white rim. */
export function Placed({ question, placed }: { question: Question; placed: Ball[] }) {
  const [outline, view] = [outlineOf(question), viewOf(question)];
  const places = placed.map(({ at }) => at);
  const sides = outline && view ? joined(outline, view, places) : [];
  return (
    <>
      <path class="puzzle-sides" d={sides.map(path).join("")} />
      {places.map((at) => (
        <circle key={`${at}`} class="puzzle-own" r={outline ? 9 : 25} transform={moveTo(at)} />
      ))}
      {!outline && <Balls balls={placed} />}
    </>
  );
}

export const SHOULDER = 17;

/** A tick or a cross, at the shoulder of a place. */
export function Mark({ at, right }: { at: Point; right: boolean }) {
  return (
    <g class={`puzzle-mark ${right ? "right" : "wrong"}`} transform={moveTo(at)}>
      <circle cx={SHOULDER} cy={-SHOULDER} r="11" />
      <path d={right ? "M12 -17l4 4 6-8" : "M13 -21l8 8m0-8-8 8"} />
    </g>
  );
}

interface Props {
  question: Question;
  grid?: boolean;
  /** A mirror seen from above. An `image` puzzle has its own. */
  view?: View;
  /** Lines to draw, with their numbers. */
  lines?: Line[];
  placed?: Ball[];
  /** Leaves a square all round the paper, for an image that falls off it. */
  roomy?: boolean;
  /** The figure is complete, and so is coloured in. */
  coloured?: boolean;
  children?: ComponentChildren;
}

/** The figure on bare paper, with only the lines that matter. */
export function Diagram({ question, grid, lines = [], placed = [], children, ...props }: Props) {
  const view = props.view ?? viewOf(question);
  const { card, beneath } = onCard(question, grid || !!viewOf(question));
  const rules = lines.map((line) => path(ends(line))).join("");
  return (
    <svg
      class="card"
      viewBox={props.roomy ? ROOMY : VIEW_BOX}
      aria-hidden="true"
      data-card={question.card}
    >
      <path d={path(OUTLINE)} fill={look.paper} />
      {view && <path d={path(part(view, -1))} fill={look.image} />}
      {props.coloured && <Colouring question={question} placed={placed} />}
      {beneath}
      {view && <path class="puzzle-glass" d={path(ends(view.line))} />}
      {view && <path class="puzzle-glint" d={path(ends(view.line))} />}
      <path class="puzzle-axis" d={rules} />
      {lines.flatMap((line) =>
        ends(line).map((at) => (
          <g key={`${at}`} transform={moveTo(at)}>
            <Tile line={line} lit />
          </g>
        )),
      )}
      <Balls balls={balls(card)} />
      <Placed question={question} placed={placed} />
      {children}
    </svg>
  );
}
