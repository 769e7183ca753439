import { seconds, t } from "../../platform/words.ts";
import type { Result } from "../../protocol.gen.ts";
import type { View } from "../../rules/mirror.ts";

/** "Zoé, line 5". With no name, the mirror is the best line's. */
export const mirrorTitle = ({ line }: View, name: string | undefined) =>
  name === undefined ? t("reveal.best", { line }) : t("reveal.of", { name, line });

/** How fast the pawn was placed, and whether its side was drawn by lot. */
export const notesOn = (result: Result | undefined) => [
  result?.reaction_ms != null && t("reveal.time", { time: seconds(result.reaction_ms) }),
  result?.by_lot && t("reveal.byLot"),
];
