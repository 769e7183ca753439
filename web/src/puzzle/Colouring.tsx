import { look, moveTo, path } from "../card/shapes.ts";
import type { Question } from "../protocol.gen.ts";
import { type Ball, balls } from "../rules/card.ts";
import { reflect } from "../rules/mirror.ts";
import { outlineOf, viewOf } from "./figure.ts";

/** Crayons for outlines, which have no colour of their own. */
const CRAYONS = ["#ff9f45", "#c58bf2", "#4fd1c5", "#ff8fb8"];
const TINTS = { R: "#f6a9a0", B: "#a5c3f5", G: "#a4dcae", Y: "#fbe488" };

/** Colours in a whole figure: the inside of its outline, or the square under each ball. */
export function Colouring({ question, placed }: { question: Question; placed: Ball[] }) {
  const [outline, view] = [outlineOf(question), viewOf(question)];
  if (outline) {
    const image = view ? outline.map((at) => reflect(view, at)) : [];
    const crayon = CRAYONS[outline.flat().reduce((sum, n) => sum + n) % CRAYONS.length];
    return (
      <g class="puzzle-colouring" fill={crayon}>
        <path d={path(outline)} />
        {view && <path d={path(image)} />}
      </g>
    );
  }
  const square = { x: -look.cell / 2, y: -look.cell / 2, width: look.cell, height: look.cell };
  return (
    <g class="puzzle-colouring">
      {[...balls(question.card), ...placed].map(({ at, colour }) => (
        <rect key={`${at}`} {...square} rx="6" fill={TINTS[colour]} transform={moveTo(at)} />
      ))}
    </g>
  );
}
