import type { ComponentProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Line } from "../protocol.gen.ts";
import { Card } from "./Card.tsx";
import { CardInWords } from "./CardInWords.tsx";
import { LineButtons, type Lines } from "./LineButtons.tsx";
import { SideAreas, type Sides } from "./Sides.tsx";
import "./picker.css";

interface Props extends Omit<ComponentProps<typeof Card>, "kept" | "faded"> {
  /** Given while a line may be picked. */
  lines?: Lines;
  /** Given while a side may be chosen; only its line is then lit. The caller draws `SideButtons`. */
  sides?: Sides;
  /** Whether the line under the mouse, or with the focus, is picked out too. */
  hover?: boolean;
}

/** A card on which to choose a line, then a side. The caller keeps and judges the choice. */
export function Picker({ lines, sides, hover, lit = [], ...drawing }: Props) {
  const { card } = drawing;
  const [pointed, setPointed] = useState<Line>();
  // A button that is removed never hears the mouse leave.
  useLayoutEffect(() => setPointed(undefined), [!lines]);
  const withPointed = hover && pointed ? [...lit, pointed] : lit;
  return (
    <>
      <Card
        {...drawing}
        lit={sides ? [sides.line] : [...new Set(withPointed)]}
        kept={sides?.kept && { line: sides.line, facing: sides.kept }}
        faded={(line) => !!sides && line !== sides.line}
      />
      <CardInWords card={card} />
      {sides && <SideAreas key={sides.line} {...sides} />}
      {lines && (
        <LineButtons {...lines} card={card} offered={drawing.offered} onPoint={setPointed} />
      )}
    </>
  );
}
