import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { isMainKey, leaveFocus } from "./focus.ts";

export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}

/** Draws again after `ms`. What to draw is worked out from the time, so a late timer is harmless. */
export function useWakeIn(ms: number | undefined): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    if (ms === undefined || ms <= 0 || ms === Infinity) return;
    const timer = setTimeout(redraw, ms + 1);
    return () => clearTimeout(timer);
  });
}

/** Whether `time` has come. Draws again when it does. */
export function useHasCome(time: number): boolean {
  const left = time - performance.now();
  useWakeIn(left);
  return left <= 0;
}

export const useShownAt = () => useState(() => performance.now())[0];

/** Runs `action` whenever `value` changes, but not for its first value. */
export function useChange<T>(value: T, action: (before: T) => void): void {
  const before = useRef(value);
  useEffect(() => {
    if (before.current !== value) action(before.current);
    before.current = value;
  }, [value]);
}

function isForField({ key, target }: KeyboardEvent): boolean {
  const field = (target as Element).closest?.("input, select, textarea");
  const isTicked = field?.matches("[type=radio], [type=checkbox]");
  return isTicked ? key === " " || key.startsWith("Arrow") : !!field;
}

/** Shortcuts for a whole screen. `handle` says whether the key was one of them. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (modified || isForField(event) || document.querySelector("dialog")) return;
      // A touch screen's own keyboard types only in fields.
      document.body.classList.add("keyboard");
      if (event.repeat) {
        // A key that is held down must not go on to press the control that has the focus.
        if (isMainKey(event)) event.preventDefault();
      } else if (handle(event)) {
        event.preventDefault();
        leaveFocus();
      }
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
