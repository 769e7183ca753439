import { useRef } from "preact/hooks";
import { DOUBLE_TAP_MS } from "../../platform/taps.ts";
import { useKeys } from "../../ui/hooks.ts";

/** By place at this screen. The letters lie apart, and alike on QWERTY, QWERTZ and AZERTY. */
export const PAWN_KEYS = ["S", "L", "C", "N", "E", "U"];

/** Gives each person at a shared keyboard one key, which does what a tap on their pawn does. */
export function usePawnKeys(seats: number[], onPress: (seat: number) => void): void {
  const pressedAt = useRef(new Map<number, number>()).current;
  useKeys(({ key, timeStamp }) => {
    const seat = seats[PAWN_KEYS.indexOf(key.toUpperCase())];
    if (seat === undefined) return false;
    if (timeStamp - (pressedAt.get(seat) ?? -Infinity) >= DOUBLE_TAP_MS) onPress(seat);
    pressedAt.set(seat, timeStamp);
    return true;
  });
}
