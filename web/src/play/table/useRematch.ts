import { useEffect, useState } from "preact/hooks";
import type { Rematch } from "../../protocol.gen.ts";
import { useChange } from "../../ui/hooks.ts";
import { usePolling } from "../../ui/usePolling.ts";
import { goToRematch } from "./opening.ts";
import { type Prospect, prospectOf } from "./rematch.ts";
import type { Sitting } from "./sitting.ts";

const ASK_EVERY_MS = 2000;

type Points = Omit<Rematch, "type">;

/** The result stays until someone on this device moves on, whatever the others do. */
export function useRematch({ table, state: { next } }: Sitting) {
  const [wish, setWish] = useState<Points>();
  useChange(table.trouble, () => setWish(undefined));
  useChange(table.online, () => table.online || setWish(undefined));

  const [known, setKnown] = useState<{ code: string; prospect: Prospect }>();
  const latest = known?.code === next ? known?.prospect : undefined;
  const prospect = next ? latest : "none";
  const isOpen = prospect !== "none";
  async function ask(isWanted: () => boolean) {
    if (!next || !isOpen) return;
    const prospect = await prospectOf(next, table.code);
    if (!isWanted()) return;
    setKnown({ code: next, prospect });
    // Only on a fresh answer: the next game may have ended since the last one.
    if (wish && prospect !== "none") goToRematch(next, table.code);
  }
  usePolling(ask, ASK_EVERY_MS, [next, isOpen, !!wish]);

  useEffect(() => {
    if (!wish || isOpen) return;
    if (table.seats.length) table.send({ type: "rematch", ...wish });
    else setWish(undefined);
  }, [!!wish, isOpen]);

  return { prospect, again: (points: Points) => () => setWish(points) };
}
