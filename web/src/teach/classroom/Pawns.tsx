// Where the class put its pawns, or its balls. It shows how many, and never who.

import { BallShape } from "../../card/Ball.tsx";
import { Card } from "../../card/Card.tsx";
import { PawnShape, pawnColours } from "../../card/Pawn.tsx";
import { look, moveTo, path } from "../../card/shapes.ts";
import type { ItemCount, Question } from "../../protocol.gen.ts";
import { Diagram, onCard } from "../../puzzle/Diagram.tsx";
import { kindOf } from "../../puzzle/kinds.ts";
import type { Point } from "../../rules/card.ts";
import { ends, facings, heading } from "../../rules/mirror.ts";

const OWNER = { seat: 0, initial: "" };
/** Where the colours go when several were put on one place. */
const CORNERS = ["-14 -14", "14 14", "14 -14", "-14 14"];

interface Props {
  question: Question;
  pawns: ItemCount[];
}

export function Pawns({ question, pawns }: Props) {
  const most = Math.max(...pawns.map(({ count }) => count));
  if (kindOf(question).takes === "balls") {
    return (
      <Diagram question={question} grid>
        {pawns.map((pawn) => (
          <OnPlace key={keyOf(pawn)} {...{ question, pawns, pawn }} share={pawn.count / most} />
        ))}
      </Diagram>
    );
  }
  const { card, beneath } = onCard(question);
  const bands = pawns.map((pawn) => (
    <path
      key={keyOf(pawn)}
      d={path(ends(pawn.item.line ?? 1))}
      stroke={pawnColours(OWNER).fill}
      stroke-width={5 + (17 * pawn.count) / most}
      opacity=".7"
    />
  ));
  return (
    <Card card={card} beneath={[bands, beneath]}>
      {pawns.map((pawn) => (
        <OnLine key={keyOf(pawn)} {...pawn} />
      ))}
    </Card>
  );
}

const keyOf = ({ item }: ItemCount) => JSON.stringify(item);

/** A line has two ends and two sides, so each side has an end to itself. */
function OnLine({ item: { line, facing }, count }: ItemCount) {
  if (!line) return null;
  const end = ends(line)[facing ? facings(line).indexOf(facing) : 0] as Point;
  const [dx, dy] = facing ? heading(facing) : [0, 0];
  return (
    <g transform={moveTo(end)} data-count={count}>
      <rect x="-25" y="-25" width="50" height="50" rx={look.tileCorner} fill={look.paper} />
      <g class="pawn">
        <PawnShape {...OWNER} initial={`×${count}`} />
        {facing && (
          <path
            class="class-facing"
            d="M-6 0H6M1-5l5 5-5 5"
            transform={`translate(0 -17) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
          />
        )}
      </g>
    </g>
  );
}

function OnPlace({ question, pawns, pawn, share }: Props & { pawn: ItemCount; share: number }) {
  const { x, y, colour } = pawn.item;
  const here = pawns.filter(({ item }) => item.x === x && item.y === y);
  const shared = here.length > 1;
  return (
    <g
      transform={`${moveTo([x ?? 0, y ?? 0])} translate(${shared ? CORNERS[here.indexOf(pawn)] : 0})`}
      data-count={pawn.count}
    >
      <g transform={`scale(${shared ? 0.65 : 0.7 + 0.3 * share})`}>
        <circle r={question.outline ? 18 : 27} fill={pawnColours(OWNER).fill} />
        {colour && !question.outline && <BallShape colour={colour} />}
      </g>
      <g
        class="class-count"
        transform={shared ? "translate(12 -10) scale(.85)" : "translate(15 -17)"}
      >
        <circle r="14" fill={look.ink} stroke={look.paper} stroke-width="1.5" />
        <text y="6.5" font-size="19" fill={look.paper}>
          {pawn.count}
        </text>
      </g>
    </g>
  );
}
