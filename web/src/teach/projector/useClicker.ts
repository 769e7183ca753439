import { useLayoutEffect } from "preact/hooks";
import { isMainKey } from "../../ui/focus.ts";
import { useKeys } from "../../ui/hooks.ts";

// Clickers send one of these pairs.
const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
const BACKWARD = ["PageUp", "ArrowLeft", "ArrowUp", "Backspace"];

const CHOICES = "select, [type=radio], [type=checkbox]";
/** Up and down stay with a choice that has the focus, so that a keyboard can still change it. */
const TAKEN_FROM_CHOICES = ["PageDown", "PageUp", "ArrowRight", "ArrowLeft"];

interface Presses {
  forward?(): void;
  backward?(): void;
  /** Keys that mean something else just now. */
  leaves?(key: string): boolean;
}

/** A presenter's clicker, or the keys that a clicker sends. */
export function useClicker({ forward, backward, leaves }: Presses): void {
  function press(event: KeyboardEvent): boolean {
    if (leaves?.(event.key)) return false;
    const isForward = FORWARD.includes(event.key) || isMainKey(event);
    const step = isForward ? forward : BACKWARD.includes(event.key) && backward;
    if (step) step();
    return !!step;
  }
  useKeys(press);

  // The level that was just clicked keeps the focus, and the browser would step to the next level.
  useLayoutEffect(() => {
    function takeFromChoice(event: KeyboardEvent) {
      const target = event.target as Element;
      const isOnChoice = target.matches?.(CHOICES) && !target.closest("dialog");
      if (!isOnChoice || !TAKEN_FROM_CHOICES.includes(event.key) || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) press(event);
    }
    addEventListener("keydown", takeFromChoice, true);
    return () => removeEventListener("keydown", takeFromChoice, true);
  });
}
