// The mirrors of a scored round, and how long they take to show.

import { STEP, sum } from "../../card/steps.ts";
import type { Line, Result } from "../../protocol.gen.ts";
import type { View } from "../../rules/mirror.ts";
import { rank } from "../../rules/score.ts";

/** A player's mirror has a `result`. The best line has none, and a `finder` if someone took it. */
export interface Mirror {
  view: View;
  points: number;
  result?: Result;
  finder?: Result;
}

/** Side by side, the ms spent on the card, the mirror and the image. Then come the points. */
export const TOGETHER = [200, 350, 700];
export const TOGETHER_MS = sum(TOGETHER);
export const TOGETHER_STEPS = { from: STEP.card, to: TOGETHER.length };

/** In claim order, as `results` are, and then the best line. */
export function mirrorsOf(card: string, results: Result[], lines?: readonly Line[]): Mirror[] {
  const played = results.flatMap((result) => {
    const { line, facing, points } = result;
    return line && facing ? [{ view: { line, facing }, points, result }] : [];
  });
  const [{ points, ...best }] = rank(card, lines);
  const found = played.find((mirror) => mirror.points === points);
  return [...played, { view: found?.view ?? best, points, finder: found?.result }];
}
