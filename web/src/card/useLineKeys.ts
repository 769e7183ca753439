import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line } from "../protocol.gen.ts";
import { useKeys } from "../ui/hooks.ts";

// Keys by place, not by letter: the top row has twelve, and needs no Shift on AZERTY.
const ROW = [..."1234567890"].map((digit) => `Digit${digit}`).concat("Minus", "Equal");
const PAD = [..."1234567890"]
  .map((digit) => `Numpad${digit}`)
  .concat("NumpadSubtract", "NumpadAdd");
/** After a 1, the keys of lines 10, 1 and 2 (the digits 0, 1 and 2) spell lines 10, 11 and 12. */
const AFTER_ONE: Record<number, Line> = { 10: 10, 1: 11, 2: 12 };
const SECOND_DIGIT_MS = 500;

const lineOf = ({ code }: KeyboardEvent) => Math.max(ROW.indexOf(code), PAD.indexOf(code)) + 1;

/** Picks a line by its key, or by typing its number. A 1 waits to see whether 10 to 12 is meant. */
export function useLineKeys(
  onPick: (line: Line, at: number) => void,
  onPoint: (line: Line | undefined) => void,
): void {
  const [oneAt, setOneAt] = useState<number>();
  const pick = (line: Line, at: number) => {
    if (oneAt !== undefined) onPoint(undefined);
    setOneAt(undefined);
    onPick(line, at);
  };
  const latestPick = useRef(pick);
  latestPick.current = pick;

  useKeys((event) => {
    const line = oneAt === undefined ? lineOf(event) : AFTER_ONE[lineOf(event)];
    if (line === 1) {
      setOneAt(event.timeStamp);
      onPoint(1);
    } else if (line) pick(line as Line, event.timeStamp);
    return !!line;
  });

  useLayoutEffect(() => {
    if (oneAt === undefined) return;
    const settle = () => latestPick.current(1, oneAt);
    const timer = setTimeout(settle, SECOND_DIGIT_MS);
    // Any other key picks line 1 first, so that an arrow can go on to choose that line's side.
    const interrupt = (event: KeyboardEvent) => {
      if (event.key !== "Shift" && !AFTER_ONE[lineOf(event)]) settle();
    };
    addEventListener("keydown", interrupt, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", interrupt, true);
    };
  }, [oneAt]);
}
