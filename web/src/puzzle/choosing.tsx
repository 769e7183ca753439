// Answers made of lines: one line and its side, or every axis.

import { useRef, useState } from "preact/hooks";
import { Card } from "../card/Card.tsx";
import { LineButtons } from "../card/LineButtons.tsx";
import { Picker } from "../card/Picker.tsx";
import { ARROWS, SideButtons, type Sides } from "../card/Sides.tsx";
import { path } from "../card/shapes.ts";
import { t } from "../platform/words.ts";
import type { Facing, Line } from "../protocol.gen.ts";
import { ends, facings, heading, LINES, type View } from "../rules/mirror.ts";
import { Button } from "../ui/Button.tsx";
import { useKeys } from "../ui/hooks.ts";
import { Mark, onCard, SHOULDER, Squares } from "./Diagram.tsx";
import { linesOf, viewOf } from "./figure.ts";
import { kindOf } from "./kinds.ts";
import type { Controls, Drafting } from "./useAnswering.tsx";
import { answerInWords, goalInWords } from "./words.ts";

const DOUBLE_TAP_MS = 350;

/** With few lines on a card, only squares show how far away a ball is. */
const needsSquares = (offered?: Line[]) => !!offered && offered.length < LINES.length;

function None({ question, draft, change }: Drafting) {
  return (
    <Button
      icon={draft.none ? "tick" : undefined}
      class="puzzle-none"
      aria-pressed={!!draft.none}
      onClick={() => change({ items: [], none: !draft.none })}
    >
      {answerInWords(question, [])}
    </Button>
  );
}

/** Takes over from `SideButtons` once a side is kept, to leave room for Check. */
function OtherSide({ line, kept, onKeep }: Sides) {
  const other = facings(line).find((facing) => facing !== kept) as Facing;
  useKeys(({ key }) => {
    if (other.includes(ARROWS[key] ?? "?")) onKeep(other);
    return key in ARROWS;
  });
  return <Button onClick={() => onKeep(other)}>{t("puzzle.otherSide")}</Button>;
}

/** A cross by each end of the line, on the side that was tried: its other side is still open. */
function Crosses({ view }: { view: View }) {
  const [dx, dy] = heading(view.facing);
  return (
    <g
      class="crossed"
      data-view={`${view.line} ${view.facing}`}
      transform={`translate(${22 * dx - SHOULDER} ${20 * dy + SHOULDER})`}
    >
      {ends(view.line).map((at) => (
        <Mark key={`${at}`} at={at} right={false} />
      ))}
    </g>
  );
}

export function choosingView(drafting: Drafting): Controls {
  const { question, draft, change, amend, hint, refused, offered } = drafting;
  const { spot, items, none } = draft;
  const { counted, prompts } = kindOf(question);
  const kept = items[0]?.facing ?? undefined;
  const sides: Sides | undefined = spot && {
    line: spot.line,
    kept,
    onKeep: (facing) => (kept ? amend : change)({ spot, items: [{ line: spot.line, facing }] }),
  };
  const board = (
    <Picker
      card={question.card}
      offered={offered}
      beneath={!counted && needsSquares(offered) && <Squares />}
      pawns={spot && [{ ...spot, seat: 0, initial: "" }]}
      lit={hint?.lit}
      hover
      lines={spot ? undefined : { onPick: (spot) => change({ spot, items: [] }) }}
      sides={sides}
    >
      {refused
        .flatMap((item) => viewOf(item) ?? [])
        .map((view) => (
          <Crosses key={`${view.line} ${view.facing}`} view={view} />
        ))}
    </Picker>
  );
  if (!sides) {
    if (!kindOf(question).none) return { board };
    return { board, buttons: <None {...drafting} />, ready: !!none };
  }
  const fields = { line: sides.line, points: goalInWords(question) };
  if (!kept) {
    const prompt = prompts && t(prompts.side, fields);
    return { board, prompt, buttons: <SideButtons {...sides} /> };
  }
  return {
    board,
    prompt: prompts && t(prompts.sure, fields),
    spoken: answerInWords(question, items),
    buttons: <OtherSide {...sides} />,
    ready: true,
  };
}

function Axes({ question, draft, change, offered }: Drafting) {
  const chosen = linesOf(draft.items);
  const [pointed, point] = useState<Line>();
  const last = useRef({ line: 0, at: 0 });
  function toggle(line: Line, at: number) {
    const isDouble = last.current.line === line && at - last.current.at < DOUBLE_TAP_MS;
    last.current = { line, at };
    if (isDouble) return;
    const others = chosen.filter((other) => other !== line);
    change({
      items: (chosen.includes(line) ? others : [...others, line]).map((line) => ({ line })),
    });
  }
  return (
    <>
      <Card {...onCard(question, needsSquares(offered))} offered={offered} lit={chosen}>
        {pointed && <path class="puzzle-axis pointed" d={path(ends(pointed))} />}
      </Card>
      <LineButtons
        card={question.card}
        onPick={({ line }, at) => toggle(line, at)}
        offered={offered}
        ticked={chosen}
        onPoint={point}
      />
    </>
  );
}

export function choosingAxes(drafting: Drafting): Controls {
  const { question, draft } = drafting;
  const ready = !!draft.none || draft.items.length > 0;
  return {
    board: <Axes {...drafting} />,
    spoken: ready ? answerInWords(question, draft.items) : "",
    buttons: <None {...drafting} />,
    ready,
  };
}
