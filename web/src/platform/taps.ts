// Whether a tap is meant for the control that it lands on. No DOM: tapping.ts applies this.

/** Taps this close in time and place are one run: the finger has not stopped to look. */
export const RUN_MS = 600;
const RUN_PX = 36;
export const DOUBLE_TAP_MS = 400;
/** A finger that lands this soon after a control appeared was already on its way. */
const ON_ITS_WAY_MS = 300;

export interface Control {
  /**
   * `once` takes a double tap as one tap, and `repeat` takes every tap. So does `instant`, which
   * acts as the finger lands and may be raced for from the moment that it is shown.
   */
  kind: "once" | "repeat" | "instant";
  shownAt: number;
  /** It was not brought by anything that the player did. */
  unasked: boolean;
}

export interface Landing {
  x: number;
  y: number;
  at: number;
}

/** A control, and the place that it had when it was pressed. */
export interface Target {
  control: Control;
  covers(landing: Landing): boolean;
}

export interface Tap extends Landing {
  liftedAt: number;
  runBegan: number;
  /** How long the finger was off the glass before this tap. */
  pause: number;
  /** The last control that the run worked before this tap, and the last with it. */
  before?: Target;
  after?: Target;
}

export const isNear = (a: Landing, b: Landing) => Math.hypot(a.x - b.x, a.y - b.y) < RUN_PX;

export function isMeant(tap: Tap, control: Control): boolean {
  const { kind, shownAt, unasked } = control;
  const readyAt = shownAt + (unasked && kind !== "instant" ? ON_ITS_WAY_MS : 0);
  // A coarse clock gives the same time to a run's first tap and to what that tap brought.
  const tooSoon = tap.pause < RUN_MS ? tap.runBegan <= readyAt : tap.at < readyAt;
  if (tooSoon) return false;
  if (kind === "instant") return true;
  if (tap.before?.control === control) return kind === "repeat" || tap.pause >= DOUBLE_TAP_MS;
  // A neighbour may be pressed, but not what was uncovered or has slid into the same place.
  return !tap.before?.covers(tap);
}

/** The recent taps of every finger. */
export class Taps {
  private recent: Tap[] = [];

  add(landing: Landing, target?: Target): Tap {
    const { at } = landing;
    this.recent = this.recent.filter(({ liftedAt }) => at - liftedAt < RUN_MS);
    const last = this.recent.find((tap) => isNear(tap, landing));
    const tap: Tap = {
      ...landing,
      liftedAt: at,
      runBegan: last?.runBegan ?? at,
      pause: at - (last?.liftedAt ?? -Infinity),
      before: last?.after,
    };
    tap.after = target && isMeant(tap, target.control) ? target : tap.before;
    this.recent.unshift(tap);
    return tap;
  }

  /** For a touch that turned out to be a scroll. */
  forget(tap: Tap): void {
    this.recent = this.recent.filter((other) => other !== tap);
  }
}
