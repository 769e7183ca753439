// Pupils down, puzzles across. It is one stop for Tab, and the arrow keys move inside it.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { language, percent, t } from "../../platform/words.ts";
import type { Item } from "../../protocol.gen.ts";
import { linesOf, viewOf } from "../../puzzle/figure.ts";
import type { MistakeName } from "../../rules/marking.ts";
import { heading } from "../../rules/mirror.ts";
import { Icon } from "../../ui/Icon.tsx";
import { type Cell, countOf, type GridRow, type Place } from "./grid.ts";
import { Mark } from "./Mark.tsx";
import { cellInWords, puzzleInWords } from "./words.ts";
import "./grid.css";

/** With more columns than this, a printed cell has no room for the answer. */
const MOST_WITH_ANSWERS = 12;
/** With more than this, it has none for a per cent sign. */
const MOST_WITH_SIGNS = 20;
/** With more than this, only every fifth is numbered on paper. */
const MOST_NUMBERED = 40;
const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

interface Props {
  numbers: number[];
  rows: GridRow[];
  /** Whether the totals count right answers, or only answers. */
  marked: boolean;
  letters?: Map<MistakeName, string>;
  onOpen(place: Place): void;
}

export const hasShortAnswers = (rows: GridRow[]) =>
  rows.some(
    ({ cells }) =>
      cells.length <= MOST_WITH_ANSWERS && cells.some(({ answer }) => answer?.[0]?.line),
  );

const cellAt = ({ target }: Event) => (target as Element).closest<HTMLTableCellElement>("td, th");
const within = (list: { length: number }, index: number) =>
  Math.max(0, Math.min(index, list.length - 1));

export function Grid({ numbers, rows, marked, letters, onOpen }: Props) {
  const table = useRef<HTMLTableElement>(null);
  // Not drawn from state: moving would then redraw thousands of cells.
  const stop = useRef<HTMLElement | undefined>(undefined);
  const moveStop = (cell: HTMLElement | null | undefined) => {
    stop.current?.removeAttribute("tabindex");
    stop.current = cell ?? undefined;
    if (cell) cell.tabIndex = 0;
    return cell;
  };
  useLayoutEffect(() => {
    if (!stop.current?.isConnected)
      moveStop(table.current?.querySelector("tbody th") as HTMLElement);
  });
  const open = (event: Event) => {
    const cell = cellAt(event);
    if (!cell) return;
    moveStop(cell)?.focus();
    const pupil = rows[(cell.parentElement as HTMLTableRowElement).rowIndex - 1]?.pupil;
    const number = numbers[cell.cellIndex - 2];
    if (pupil || number) onOpen({ pupil, number });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [cell, step, all] = [cellAt(event), STEPS[event.key], table.current?.rows];
    const opens = event.key === "Enter" || event.key === " ";
    if (!cell || !all || event.altKey || event.metaKey || !(step || opens)) return;
    event.preventDefault();
    // The screen's own shortcuts use the same keys.
    event.stopPropagation();
    if (!step) return open(event);
    const row = all[within(all, (cell.parentElement as HTMLTableRowElement).rowIndex + step[0])];
    moveStop(row?.cells[within(row.cells, cell.cellIndex + step[1])])?.focus();
  };
  const roomy = numbers.length <= MOST_WITH_ANSWERS;
  const columnTotal = (column: number) => {
    const { right, wrong, given } = countOf(rows.map(({ cells }) => cells[column]));
    if (!marked) return right + wrong + given;
    if (!right && !wrong) return "–";
    const share = Math.round((100 * right) / (right + wrong));
    return numbers.length > MOST_WITH_SIGNS ? share : percent(share);
  };
  return (
    <div
      class={numbers.length > MOST_NUMBERED ? "report-grid crowded" : "report-grid"}
      style={{ "--rows": rows.length, "--columns": numbers.length }}
    >
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a table whose cells act
        role="grid"
        aria-label={t("report.grid")}
        aria-readonly="true"
        ref={table}
        onClick={open}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr>
            <th scope="col">{t("report.pupil")}</th>
            <th scope="col">{t(marked ? "report.right" : "report.done")}</th>
            {numbers.map((number) => (
              <th key={number} scope="col" aria-label={puzzleInWords(number)}>
                {number}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.pupil} row={row} {...{ marked, letters, roomy }} />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t(marked ? "report.shareRight" : "report.answered")}</th>
            <td />
            {numbers.map((number, column) => (
              <td key={number}>{columnTotal(column)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

type RowProps = Pick<Props, "marked" | "letters"> & { row: GridRow; roomy: boolean };

/** Each answer brings the whole roster again, and only its own row is redrawn. */
function Row({ row, marked, letters, roomy }: RowProps) {
  return useMemo(() => {
    const { right, wrong, given } = countOf(row.cells);
    const [n, of] = marked ? [right, right + wrong] : [right + wrong + given, row.cells.length];
    return (
      <tr class={row.needsHelp ? "needs-help" : undefined}>
        <th scope="row" title={row.name}>
          <bdi>{row.name}</bdi>
        </th>
        <td>{of ? `${n}/${of}` : "–"}</td>
        {row.cells.map((cell, column) => (
          <td key={column} aria-label={cellInWords(cell)}>
            <Mark result={cell.result} letter={letterOf(cell, letters)} hint={cell.hint} />
            {roomy && cell.answer && <ShortAnswer answer={cell.answer} />}
          </td>
        ))}
      </tr>
    );
  }, [JSON.stringify([row, [...(letters ?? [])]]), marked, roomy, language]);
}

const letterOf = ({ mistake }: Cell, letters: Props["letters"]) =>
  mistake ? letters?.get(mistake) : undefined;

/** A mirror is its line and an arrow. Balls have no short form, and nor have many lines. */
function ShortAnswer({ answer }: { answer: Item[] }) {
  const [view, lines] = [viewOf(answer[0]), linesOf(answer).sort((a, b) => a - b)];
  const [dx, dy] = view ? heading(view.facing) : [0, 0];
  if (answer.length > lines.length) return null;
  return (
    <span class="report-short" aria-hidden="true">
      {lines.length > 2 ? `${lines[0]},…` : lines.join(",") || "∅"}
      {view && <Icon name="arrow" turn={Math.atan2(dy, dx)} />}
    </span>
  );
}
