import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Spot } from "../../card/shapes.ts";
import { useHasCome } from "../../ui/hooks.ts";
import { type Attempt, attempts, keepAttempt } from "./attempts.ts";

const COUNTDOWN_MS = 1500;

export interface Turn {
  faceUp: boolean;
  countdown?: { endsAt: number; ms: number };
  /** When the card would have been turned had nobody looked away, by `performance.now()`. */
  startedAt: number;
  flip(): void;
  claim(spot: Spot, at: number): void;
}

/** The next card's clock. While the page is out of sight the card lies face down, and it stops. */
export function useTurn(attempt: Attempt, profile: string): Turn {
  const { link, pawn, lookedMs } = attempt;
  const round = attempt.moves.length;
  const [flipped, setFlipped] = useState<{ round: number; at: number; before: number }>();
  const turn = flipped?.round === round ? flipped : undefined;
  const shown = useHasCome(turn?.at ?? Infinity);
  const startedAt = turn ? turn.at - turn.before : -Infinity;

  /** It reads the attempt afresh, since a second finger or another tab may have been first. */
  function stopClock(at: number, pawn?: Attempt["pawn"]): void {
    const now = attempts(profile).find((kept) => kept.link === link) ?? attempt;
    if (!turn || now.pawn || now.moves.length !== round || (!pawn && at < turn.at)) return;
    keepAttempt({ ...now, pawn, lookedMs: Math.max(Math.round(at - startedAt), 0) }, profile);
  }
  useLayoutEffect(() => {
    if (!turn || pawn) return;
    // A page that is closing may not be drawn again, so the time is stored at once.
    const leave = (event: Event) => {
      if (event.type !== "pagehide" && !document.hidden) return;
      stopClock(performance.now());
      setFlipped(undefined);
    };
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", leave);
    return () => {
      removeEventListener("pagehide", leave);
      document.removeEventListener("visibilitychange", leave);
    };
  }, [turn, !pawn]);
  useLeaving(() => stopClock(performance.now()));

  return {
    faceUp: shown || !!pawn,
    countdown: turn && !shown ? { endsAt: turn.at, ms: COUNTDOWN_MS } : undefined,
    startedAt,
    flip: () =>
      turn || setFlipped({ round, at: performance.now() + COUNTDOWN_MS, before: lookedMs }),
    claim: ({ line, end }, at) => stopClock(at, { line, end }),
  };
}

/** Runs the latest `action` as the screen is left. */
function useLeaving(action: () => void): void {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => () => latest.current(), []);
}
