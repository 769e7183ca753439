import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../rules/card.ts";
import { heading } from "../rules/mirror.ts";
import { ARROWS } from "./Sides.tsx";

interface Props {
  class: string;
  label: string;
  /** The numbers of the grid's columns, and of its rows. */
  range: number[];
  /** The name and the handlers of a place's button. */
  button(at: Point): ComponentProps<"button">;
}

function move(event: KeyboardEvent, [x, y]: Point): void {
  const way = ARROWS[event.key];
  if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [dx, dy] = heading(way);
  document.querySelector<HTMLElement>(`[data-at="${x + dx},${y + dy}"]`)?.focus();
}

/** Lies over a card, and makes its places buttons. The arrow keys move among them. */
export function PlaceGrid({ class: name, label, range, button }: Props) {
  const [cursor, setCursor] = useState("3,3");
  const cell = (at: Point) => (
    <td key={at[0]} onKeyDown={(event) => move(event, at)}>
      <button
        {...button(at)}
        type="button"
        data-at={`${at}`}
        tabIndex={cursor === `${at}` ? 0 : -1}
        onFocus={() => setCursor(`${at}`)}
      />
    </td>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid is a table
    <table class={name} role="grid" aria-label={label}>
      <tbody>
        {range.map((y) => (
          <tr key={y}>{range.map((x) => cell([x, y]))}</tr>
        ))}
      </tbody>
    </table>
  );
}
