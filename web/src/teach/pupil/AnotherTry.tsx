import type { ComponentProps } from "preact";
import { t } from "../../platform/words.ts";
import { Solving } from "../../puzzle/Solving.tsx";

/** Only first answers count, so this one is not sent. */
export const AnotherTry = (props: ComponentProps<typeof Solving>) => (
  <Solving {...props} above={<p class="hint pupil-given">{t("pupil.practice")}</p>} />
);
