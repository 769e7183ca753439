import { t } from "../platform/words.ts";
import type { View } from "../rules/mirror.ts";
import { count } from "../rules/score.ts";

export const viewInWords = ({ line, facing }: View) =>
  t("explore.view", { line, facing: t(`facing.${facing}`) });

export const pointsInWords = (card: string, view: View) =>
  t("points", { n: count(card, view).points });
