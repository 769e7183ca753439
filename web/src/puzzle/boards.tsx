// What fills the square while an answer is explained. Each kind chooses among these.

import type { ComponentChildren, ComponentProps } from "preact";
import { Card } from "../card/Card.tsx";
import { MirrorView } from "../card/MirrorView.tsx";
import { useStep } from "../card/PlayedView.tsx";
import { BRISK, STEP } from "../card/steps.ts";
import { Workings } from "../card/Workings.tsx";
import { t } from "../platform/words.ts";
import type { Line, Puzzle, Question } from "../protocol.gen.ts";
import { type Ball, balls, codeOf } from "../rules/card.ts";
import { depth, reflect, sight, type View, viewsOf } from "../rules/mirror.ts";
import { useShownAt } from "../ui/hooks.ts";
import { Crossings } from "./Crossings.tsx";
import { Diagram, Mark, onCard, Rings } from "./Diagram.tsx";
import { Fold } from "./Fold.tsx";
import {
  ballsOf,
  type Crossing,
  cornered,
  flapOf,
  has,
  models,
  outlineOf,
  unmatched,
  viewOf,
} from "./figure.ts";
import type { Drawing } from "./kinds/kind.ts";
import { kindOf } from "./kinds.ts";
import { answerInWords, ballsInWords, placeInWords } from "./words.ts";

export interface Show {
  /** Squared paper under any figure. An outline always has it. */
  grid?: boolean;
  /** Right angles and equal distances, between each ball and its image. */
  marks?: boolean;
  /** The standing mirror in place of a flat drawing, where the scene `hasMirror`. */
  mirror?: boolean;
  /** The lines that the player chose from, if not all twelve. */
  offered?: Line[];
  /** The words are for a whole class, and not for the child who answered. */
  toClass?: boolean;
}

export interface Board {
  board: ComponentChildren;
  /** What the drawing shows and the prompt leaves out, for a screen reader. */
  told?: ComponentChildren;
  hasMirror?: boolean;
}

const placesOf = (all: Ball[]) => all.map(({ at }) => at);

function Played({
  to,
  ...shown
}: Omit<ComponentProps<typeof MirrorView>, "step"> & { to: number }) {
  const step = useStep(BRISK, { from: STEP.card, to, since: useShownAt() });
  return <MirrorView {...shown} step={step} />;
}

function inMirror(question: Question, view: View, show: Show, { counted = false } = {}) {
  const { card, beneath } = onCard(question, show.grid || !!viewOf(question));
  const front = placesOf(balls(question.card)).filter((at) => depth(view, at) > 0);
  const marks = show.marks && <Crossings view={view} from={front} corners={!!question.outline} />;
  const board = (
    <Played
      key={`${question.card} ${view.line} ${view.facing}`}
      card={card}
      view={view}
      beneath={[beneath, marks]}
      // The sum takes the balls away from their marks.
      to={counted && !show.marks ? STEP.total : STEP.image}
    />
  );
  return { board };
}

/** The figure, with any balls `placed`, folded on one line. `lines` are drawn as well. */
function folded(
  question: Question,
  line: Line,
  show: Show,
  { placed = [], lines = [] }: { placed?: Ball[]; lines?: Line[] } = {},
): Board {
  const all = [...balls(question.card), ...placed];
  const outline = outlineOf(question);
  const lone = unmatched(all, line);
  const parts = ballsInWords(question, lone);
  const told = parts ? t("puzzle.told.unmatched", { parts }) : ballsInWords(question, placed);
  const about = { hasMirror: true, told };
  if (show.mirror) {
    // The side with more of the figure makes the better picture.
    const seen = (view: View) => all.filter(({ at }) => depth(view, at) > 0).length;
    const [view] = viewsOf(line).sort((a, b) => seen(b) - seen(a)) as [View];
    return { ...about, ...inMirror({ ...question, card: codeOf(all) }, view, show) };
  }
  const board = (
    <Diagram
      question={question}
      grid={show.grid}
      lines={[...new Set([line, ...lines])]}
      placed={placed}
      coloured={placed.length > 0 && !lone.length}
    >
      {show.marks ? (
        <>
          <Crossings view={flapOf(line)} from={placesOf(all)} corners={!!outline} />
          <Rings corners={!!outline} at={placesOf(lone).map((at) => reflect(flapOf(line), at))} />
        </>
      ) : (
        <Fold key={`${question.card} ${line}`} line={line} balls={all} outline={outline} />
      )}
    </Diagram>
  );
  return { ...about, board };
}

/** A wrong answer's balls, each ticked or crossed, and one way across the line done properly. */
function crossed(puzzle: Puzzle, placed: Ball[], way: Crossing | undefined, show: Show): Board {
  const key = ballsOf(puzzle.answer);
  const given = viewOf(puzzle);
  const view = (given ?? way?.view) as View;
  const wrong = placed.filter((ball) => !has(key, ball));
  const told = [
    wrong.length > 0 && t("puzzle.told.wrong", { parts: ballsInWords(puzzle, wrong) }),
    way &&
      t("puzzle.told.crossing", {
        from: placeInWords(puzzle, way.from),
        to: placeInWords(puzzle, reflect(view, way.from)),
      }),
  ]
    .filter(Boolean)
    .join(" ");
  if (show.mirror) {
    const front = viewsOf(view.line).find((side) => way && depth(side, way.from) > 0) ?? view;
    return { ...inMirror(puzzle, front, show), told, hasMirror: true };
  }
  const from = way ? [way.from] : [];
  const board = (
    <Diagram question={puzzle} grid lines={given ? [] : [view.line]} placed={placed}>
      <Crossings
        view={view}
        from={show.marks && given ? placesOf(models(puzzle)) : from}
        among={placesOf([...balls(puzzle.card), ...placed])}
        corners={!!puzzle.outline}
      />
      <Rings corners={!!puzzle.outline} at={from.map((at) => reflect(view, at))} />
      {placed.map((ball) => (
        <Mark key={`${ball.at}`} at={ball.at} right={has(key, ball)} />
      ))}
    </Diagram>
  );
  return { board, told, hasMirror: true };
}

/** An `image` puzzle with its key. */
function completed(puzzle: Puzzle, show: Show): Board {
  const view = viewOf(puzzle) as View;
  const about = { hasMirror: true, told: answerInWords(puzzle, puzzle.answer) };
  if (show.mirror) return { ...about, ...inMirror(puzzle, view, show) };
  const board = (
    <Diagram question={puzzle} placed={ballsOf(puzzle.answer)} coloured>
      {show.marks && (
        <Crossings view={view} from={placesOf(models(puzzle))} corners={!!puzzle.outline} />
      )}
    </Diagram>
  );
  return { ...about, board };
}

export function plain(question: Question, { grid, offered }: Show, lit: Line[] = []): Board {
  if (viewOf(question)) return { board: <Diagram question={question} /> };
  return { board: <Card {...onCard(question, grid)} offered={offered} lit={lit} /> };
}

function mirrored(puzzle: Puzzle, view: View, show: Show): Board {
  const { counted } = kindOf(puzzle);
  const seen = cornered(Object.values(sight(puzzle.card, view)).flat());
  const told = counted ? (
    <Workings card={puzzle.card} view={view} />
  ) : (
    t("puzzle.told.seen", { parts: ballsInWords(puzzle, seen) || t("card.nothing") })
  );
  return { ...inMirror(puzzle, view, show, { counted }), told };
}

export function boardOf(puzzle: Puzzle, drawing: Drawing, show: Show): Board {
  switch (drawing.as) {
    case "card":
      return plain(puzzle, show, drawing.lit);
    case "mirror":
      return mirrored(puzzle, drawing.view, show);
    case "fold":
      return folded(puzzle, drawing.line, show, drawing);
    case "crossed":
      return crossed(puzzle, drawing.placed, drawing.way, show);
    case "completed":
      return completed(puzzle, show);
  }
}
