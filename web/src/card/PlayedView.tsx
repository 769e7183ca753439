import type { View } from "../rules/mirror.ts";
import { useShownAt, useWakeIn } from "../ui/hooks.ts";
import { MirrorView } from "./MirrorView.tsx";
import type { Owner } from "./Pawn.tsx";
import { BRISK, STEP, stepAt } from "./steps.ts";

/** A stretch of the reveal, and when it began to play, by `performance.now()`. */
export interface Playing {
  from: number;
  to: number;
  since: number;
}

/** The step to draw now. The component is drawn again at each step, and rests on the last. */
export function useStep(pace: number[], { from, to, since }: Playing): number {
  const moment = stepAt(pace.slice(from, to), performance.now() - since);
  useWakeIn(moment?.left);
  return moment ? from + moment.step : to;
}

interface Props {
  card: string;
  view: View;
  owner?: Owner;
  pace?: number[];
}

/** One reveal that plays as it appears, and rests on the sum. A new `key` plays it again. */
export function PlayedView({ pace = BRISK, ...shown }: Props) {
  const step = useStep(pace, { from: STEP.card, to: STEP.total, since: useShownAt() });
  return <MirrorView {...shown} step={step} />;
}
