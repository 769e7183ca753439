import { useMemo } from "preact/hooks";
import { MOST_PUZZLES, unpack } from "../../learn/sets/link.ts";
import { Taken, Unopened } from "../../learn/sets/Taken.tsx";
import { t } from "../../platform/words.ts";
import { Maker } from "./Maker.tsx";
import { presetFrom } from "./preset.ts";
import "./maker.css";

/** `#set` and `#set/new/…` make a set. `#set/PACKED` is one to do. */
export default function Sets({ detail }: { detail: string }) {
  const set = useMemo(() => unpack(detail), [detail]);
  if (/^(new(\/|$)|$)/.test(detail)) {
    const preset = presetFrom(detail);
    if (preset) return <Maker preset={preset} />;
    return <Unopened why={t("set.badPreset", { n: MOST_PUZZLES })} />;
  }
  if (typeof set === "string") return <Unopened why={t(`set.${set}`, { n: MOST_PUZZLES })} />;
  return <Taken set={set} />;
}
