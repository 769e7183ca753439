import { useState } from "preact/hooks";
import type { PrintOrder } from "../../backend/backend.ts";
import { t } from "../../platform/words.ts";
import { Stepper } from "../../ui/Stepper.tsx";
import { nameOf } from "../desk/parts.tsx";
import { pieceAddress, type StepProps } from "../desk/pieces.ts";
import { Printing } from "./Printing.tsx";

/** Enough for a group around one table. */
const MOST_ORDERS = 6;
/** The seed chooses only the worked example. A piece prints the same pages each time. */
const SEED = 1;

/** A piece of work on paper. */
export default function Worksheet({ piece }: StepProps) {
  const [versions, setVersions] = useState(1);
  const questions = piece.questions as PrintOrder["questions"];
  return (
    <Printing
      back={pieceAddress(piece.id)}
      kind="worksheet"
      order={{ questions, straight: piece.chosen.straight, versions, seed: SEED }}
      name={[t("print.worksheet.file"), nameOf(piece)]}
    >
      <p>{t("print.worksheet.hint")}</p>
      <Stepper
        label={t("print.versions")}
        value={versions}
        min={1}
        max={Math.min(piece.questions.length, MOST_ORDERS)}
        onChange={setVersions}
      />
      <p class="hint">{t("print.versionsHint")}</p>
    </Printing>
  );
}
