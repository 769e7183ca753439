import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { go } from "../../platform/route.ts";
import type { State } from "../../protocol.gen.ts";
import { useChange } from "../../ui/hooks.ts";
import { NO_OPENING } from "../table/opening.ts";
import { Table } from "../table/table.ts";

/** A table as a display sees it, with no seat. */
export function useTable(code: string | null | undefined): Table | undefined {
  const table = useMemo(() => (code ? new Table(code, NO_OPENING, true) : undefined), [code]);
  useLayoutEffect(() => () => table?.close(), [table]);
  // A server that is loading the table again refuses every command, so `display` is sent again.
  useChange(table?.unsaved, (before) => before && table?.send({ type: "display" }));
  return table;
}

/**
 * Goes to the rematch once everyone has. Until then the podium stays, since one quick child must
 * not take it from the others. Gives the rematch's state meanwhile.
 */
export function useRematch({ next }: State): State | undefined {
  const rematch = useTable(next);
  const state = rematch?.gone ? undefined : rematch?.state;
  const follows = !!state && !state.awaited.length;
  useEffect(() => {
    if (follows) go(`#tv/${next}`, "replaceState");
  }, [follows]);
  return follows ? undefined : state;
}
