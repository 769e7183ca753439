import { useMemo } from "preact/hooks";
import { MOST_PUZZLES, unpack } from "../../learn/sets/link.ts";
import { Taken, Unopened } from "../../learn/sets/Taken.tsx";
import { t } from "../../platform/words.ts";
import { lazy } from "../../ui/lazy.tsx";

// A pupil's tablet has no need of the desk.
const Teachers = lazy(() => import("../desk/Teachers.tsx"));

/** `#set/PACKED` is a set to do. `#set` and `#set/new/…` are the chooser. */
export default function Sets({ detail }: { detail: string }) {
  const set = useMemo(() => unpack(detail), [detail]);
  if (/^(new(\/|$)|$)/.test(detail)) return <Teachers detail={detail || "new"} />;
  if (typeof set === "string") return <Unopened why={t(`set.${set}`, { n: MOST_PUZZLES })} />;
  return <Taken set={set} />;
}
