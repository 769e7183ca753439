import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../../protocol.gen.ts";
import type { Point } from "../../rules/card.ts";
import type { View } from "../../rules/mirror.ts";
import { useRedraw } from "../../ui/hooks.ts";
import { type Pose, poseOf } from "../mirrorShape.ts";
import { drawn, pointOn } from "../shapes.ts";
import { nearestView, nextDirection, restingPose, slid, swung, twisted } from "./settle.ts";

/** A finger that wanders less than this, in the drawing, has only tapped. */
const WANDER = 12;

interface Finger {
  at: Point;
  onHandle: boolean;
}

interface Actions {
  onSettle(view: View): void;
  /** `at` is on the grid. */
  onTap(at: Point): void;
}

/** The mirror's pose: on `view`, or wherever one or two fingers hold it. */
export function useDrag(view: View, offered: readonly Line[], { onSettle, onTap }: Actions) {
  const card = useRef<HTMLDivElement>(null);
  const redraw = useRedraw();
  const fingers = useRef(new Map<number, Finger>()).current;
  const now = useRef<{ pose: Pose; moving: boolean }>({
    pose: poseOf(view),
    moving: false,
  }).current;
  if (!now.moving) now.pose = restingPose(view, now.pose.turn);
  const onGrid = (event: PointerEvent) => pointOn(card.current as Element, event);

  function giveUp() {
    fingers.clear();
    now.moving = false;
    redraw();
  }
  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && giveUp();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  function down(event: PointerEvent) {
    // A first finger means that no other is down, even if the browser never said that it lifted.
    if (event.isPrimary) fingers.clear();
    if (event.button || fingers.size > 1) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const onHandle = !!(event.target as Element).closest(".handle");
    fingers.set(event.pointerId, { at: drawn(onGrid(event)), onHandle });
  }
  function move(event: PointerEvent) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const [from, to] = [finger.at, drawn(onGrid(event))];
    if (!now.moving && Math.hypot(to[0] - from[0], to[1] - from[1]) < WANDER) return;
    const other = [...fingers.values()].find((one) => one !== finger);
    if (other) now.pose = twisted(now.pose, from, to, other.at);
    else now.pose = (finger.onHandle ? swung : slid)(now.pose, from, to);
    finger.at = to;
    now.moving = true;
    redraw();
  }
  function up(event: PointerEvent) {
    const finger = fingers.get(event.pointerId);
    if (!fingers.delete(event.pointerId) || fingers.size) return;
    if (now.moving) onSettle(nearestView(now.pose, offered));
    else if (finger?.onHandle) onSettle(nextDirection(view, offered));
    else onTap(onGrid(event));
    giveUp();
  }
  const listeners = {
    onPointerDown: down,
    onPointerMove: move,
    onPointerUp: up,
    onPointerCancel: giveUp,
  };
  return { ...now, card, listeners };
}
