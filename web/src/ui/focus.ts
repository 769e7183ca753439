import { controlAt, isWithoutPress } from "../platform/tapping.ts";

let holder: Element | undefined;
/** A control that still has the focus from a press or an earlier step, and is not being aimed at. */
let leftOver: Element | null | undefined;

addEventListener("focusin", (event) => {
  // Coming back from another window changes nothing.
  if (holder === event.target) return;
  holder = event.target as Element;
  if (holder !== leftOver || isWithoutPress(event)) leftOver = undefined;
});
addEventListener(
  "pointerdown",
  ({ target }) => {
    leftOver = controlAt(target);
  },
  true,
);

/** Whether what had the focus has gone. The body is also active for a moment in each Tab. */
export const isFocusLost = () => document.activeElement === document.body && !holder?.isConnected;

/** Notes that the player has moved on from the control that has the focus. */
export function leaveFocus(): void {
  leftOver = document.activeElement;
}

/** Returns a function that puts the focus back as it is now. */
export function saveFocus(): () => void {
  const element = document.activeElement as HTMLElement | null;
  const wasLeftOver = element === leftOver;
  return () => {
    element?.focus();
    if (wasLeftOver) leaveFocus();
  };
}

/** Whether this is Space or Enter, and not for a control that the player went to by keyboard. */
export function isMainKey({ key, target }: KeyboardEvent): boolean {
  return (key === " " || key === "Enter") && (target === leftOver || !controlAt(target));
}
