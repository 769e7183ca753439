import type { JoinedClass } from "../../backend/savedClasses.ts";
import { t } from "../../platform/words.ts";
import type { ClassState } from "../../protocol.gen.ts";

export const classTitle = (settings: { title?: string } | undefined) =>
  settings?.title || t("pupil.class");

/** A made-up name alone would not tell two children which of them is which. */
export const nameOnDevice = ({ name, ownName }: JoinedClass) =>
  ownName && name ? `${ownName} (${name})` : ownName || name || t("pupil.nameless");

export function progressInWords(pupil: JoinedClass): string {
  const { joining, unconfirmed, ended, pace, done = 0, count = 0 } = pupil;
  if (joining) return t("pupil.notIn");
  if (unconfirmed) return t("pupil.held");
  if (ended || (pace === "own" && done === count)) return t("pupil.results");
  return pace === "own" ? t("pupil.done", { n: done, of: count }) : "";
}

/** Empty until the class has a score that pupils may see. */
export function classScoreInWords({ score }: ClassState): string {
  if (!score?.answers) return "";
  return t("pupil.class.right", { n: score.right ?? 0, of: score.answers });
}
