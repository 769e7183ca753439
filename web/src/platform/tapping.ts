// The page's one guard against taps that were not meant. It stops their events before any control
// hears them. A control says what kind it is (see taps.ts) with `data-press`; most need not.

import { type Control, isMeant, isNear, type Landing, type Tap, Taps } from "./taps.ts";

const CONTROLS = "a, button, input, label, select, summary, textarea, [data-press]";
const FIELDS = "input:not([type=checkbox]), select, textarea";
const PRESS_TO_CLICK_MS = 1000;
/** What appears this soon after a press, a key or a new address is the answer to it. */
const ANSWER_MS = 1000;

const taps = new Taps();
const controls = new WeakMap<Element, Control>();
/** By pointer, until it is lifted. */
const held = new Map<number, Tap>();
let latest: Tap | undefined;
let askedAt = 0;
let address = "";

export function controlAt(target: EventTarget | null): HTMLElement | undefined {
  const element = (target as Element | null)?.closest?.<HTMLElement>(CONTROLS);
  return (element instanceof HTMLLabelElement ? element.control : element) ?? undefined;
}

export function isMeantFor(tap: Tap, element: Element | undefined): boolean {
  const control = element && controls.get(element);
  return !control || isMeant(tap, control);
}

/** For a control that follows the pointer itself, and so waits for no click. */
export const isMeantPress = ({ target }: Event) => !latest || isMeantFor(latest, controlAt(target));

/** Whether a keyboard, a screen reader or a script, rather than a finger or a mouse, caused this. */
export const isWithoutPress = (event: Event) =>
  !latest ||
  event.timeStamp - latest.liftedAt > PRESS_TO_CLICK_MS ||
  (event.type === "click" && (event as MouseEvent).detail === 0);

function land(landing: Landing, target: EventTarget | null): Tap {
  const element = controlAt(target);
  const control = element && controls.get(element);
  if (!control) return taps.add(landing);
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const scrolled = scrollY;
  const covers = ({ x, y }: Landing) =>
    // A control that has gone, as with its dialog, leaves the whole spot bare, whatever has moved.
    !element.isConnected ||
    (scrollY === scrolled && x > left && x < right && y > top && y < bottom);
  return taps.add(landing, { control, covers });
}

/** The tap that a touch began. Once a browser has begun to scroll, it sends no pointer events. */
export function tapOf({ clientX: x, clientY: y, target }: Touch, at: number): Tap {
  const landing = { x, y, at };
  return [...held.values()].reverse().find((tap) => isNear(tap, landing)) ?? land(landing, target);
}

function guard(event: Event): void {
  if (isMeantPress(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

const listen = <K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => void,
) => addEventListener(type, listener, true);

listen("pointerdown", (event) => {
  if (event.button) return;
  latest = land({ x: event.clientX, y: event.clientY, at: event.timeStamp }, event.target);
  held.set(event.pointerId, latest);
  askedAt = event.timeStamp;
  if (controlAt(event.target)?.dataset.press === "instant") guard(event);
});
listen("pointerup", ({ pointerId, timeStamp }) => {
  latest = held.get(pointerId);
  held.delete(pointerId);
  if (latest) latest.liftedAt = askedAt = timeStamp;
});
listen("pointercancel", ({ pointerId }) => {
  const tap = held.get(pointerId);
  held.delete(pointerId);
  if (tap) taps.forget(tap);
});
listen("keydown", ({ timeStamp }) => {
  latest = undefined;
  askedAt = timeStamp;
});
// A menu of choices opens, and a field takes the focus, before any click.
for (const type of ["mousedown", "click"] as const) {
  listen(type, (event) => event.isTrusted && !isWithoutPress(event) && guard(event));
}

new MutationObserver(() => {
  const all = [...document.querySelectorAll<HTMLElement>(CONTROLS)];
  const fresh = all.filter((element) => !controls.has(element));
  if (!fresh.length) return;
  const shownAt = performance.now();
  if (address !== location.href) [address, askedAt] = [location.href, shownAt];
  for (const element of fresh) {
    const kind = element.dataset.press ?? (element.matches(FIELDS) ? "repeat" : "once");
    controls.set(element, { kind, shownAt, unasked: shownAt - askedAt > ANSWER_MS } as Control);
  }
}).observe(document.body, { childList: true, subtree: true });
