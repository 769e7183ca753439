// A remote has four arrows and OK, which a browser reports as Enter. It has no Tab or Space.

import { isArrow, nearest } from "./nearest.ts";

// A number is stepped with the buttons beside it, since its field would bring up a keyboard.
const CONTROLS = "a[href], button, select, input:not([type=number])";

/** Lets the arrows move the focus, until the result is called. */
export function followRemote(): () => void {
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}

function onKey(event: KeyboardEvent): void {
  const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
  const focused = document.activeElement as HTMLElement;
  if (altKey || ctrlKey || metaKey || shiftKey) return;
  if (key === "Enter" && focused.matches("[type=radio]")) {
    event.preventDefault();
    focused.click();
  } else if (isArrow(key) && !movesCaret(focused, key)) {
    event.preventDefault();
    controlTowards(focused, key)?.focus();
  }
}

function movesCaret(field: HTMLElement, key: string): boolean {
  if (!(field instanceof HTMLInputElement) || field.type !== "text") return false;
  if (key === "ArrowLeft") return field.selectionEnd !== 0;
  return key === "ArrowRight" && field.selectionStart !== field.value.length;
}

function controlTowards(focused: HTMLElement, arrow: string): HTMLElement | undefined {
  const within = document.querySelector("dialog") ?? document;
  const controls = [...within.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control !== focused && control.offsetWidth,
  );
  if (!focused.matches(`${CONTROLS}, input`)) return controls[0];
  const boxes = controls.map((control) => control.getBoundingClientRect());
  return controls[nearest(focused.getBoundingClientRect(), arrow, boxes)];
}
