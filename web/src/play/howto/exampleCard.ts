import type { View } from "../../rules/mirror.ts";

/** The card that the rules show. */
export const EXAMPLE = "R..../.G..Y/..B../R..B./..Y..";
export const EXAMPLE_VIEW: View = { line: 5, facing: "W" };
