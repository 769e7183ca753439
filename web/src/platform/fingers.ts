// Browsers send no click while a second finger is on the glass, so the page sends its own.

import { controlAt, isMeantFor, tapOf } from "./tapping.ts";
import type { Tap } from "./taps.ts";

/** A finger that stays longer was resting, and one that goes further was dragging. */
const TAP_MS = 1000;
const TAP_PX = 16;

interface Finger {
  tap: Tap;
  zoom: number | undefined;
  alone: boolean;
}

const fingers = new Map<number, Finger>();

// Touch events, because a browser cancels the pointer of a resting finger that slips.
addEventListener("touchstart", ({ changedTouches, touches, timeStamp }) => {
  if (touches.length === 1) fingers.clear();
  for (const touch of changedTouches) {
    const tap = tapOf(touch, timeStamp);
    fingers.set(touch.identifier, { tap, zoom: visualViewport?.scale, alone: true });
  }
  if (touches.length > 1) for (const finger of fingers.values()) finger.alone = false;
});

addEventListener("touchend", (event) => {
  for (const { identifier, target, clientX, clientY } of event.changedTouches) {
    const finger = fingers.get(identifier);
    fingers.delete(identifier);
    const control = controlAt(target);
    if (!finger || finger.alone || !control) continue;
    // A browser that would have sent a click after all must not send a second.
    if (event.cancelable) event.preventDefault();
    const { tap, zoom } = finger;
    const tapped =
      event.timeStamp - tap.at < TAP_MS &&
      Math.hypot(clientX - tap.x, clientY - tap.y) < TAP_PX &&
      visualViewport?.scale === zoom;
    if (!tapped || !isMeantFor(tap, control) || control.dataset.press === "instant") continue;
    if (control.matches("input, select, textarea")) control.focus();
    // `click()` would give a `detail` of 0, which means a keyboard.
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  }
});
