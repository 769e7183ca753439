import { useState } from "preact/hooks";
import type { PrintOrder } from "../../backend/backend.ts";
import { MOST_VERSIONS } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import { Stepper } from "../../ui/Stepper.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { sheetsLike } from "../desk/choice.ts";
import { nameOf } from "../desk/parts.tsx";
import { pieceAddress, type StepProps } from "../desk/pieces.ts";
import { Printing } from "./Printing.tsx";
import { useSeed } from "./useSeed.tsx";

/** Enough for a group around one table. */
const MOST_ORDERS = 6;
/** The seed chooses only the worked example. A piece prints the same pages each time. */
const SEED = 1;

/** A piece of work on paper. */
export default function Worksheet({ piece }: StepProps) {
  const [wanted, setWanted] = useState(1);
  const [isVaried, setIsVaried] = useState(false);
  const { seed, seedField, drawSeed } = useSeed();
  const questions = piece.questions as PrintOrder["questions"];
  const most = isVaried ? MOST_VERSIONS : Math.min(piece.questions.length, MOST_ORDERS);
  const versions = Math.min(wanted, most);
  const puzzles = isVaried
    ? { ...sheetsLike(piece), seed }
    : { questions, straight: piece.chosen.straight, seed: SEED };
  return (
    <Printing
      back={pieceAddress(piece.id)}
      kind="worksheet"
      order={{ ...puzzles, versions, heading: piece.title.trim() }}
      name={[t("print.worksheet.file"), nameOf(piece)]}
      namesSeed={isVaried}
      onPrinted={drawSeed}
    >
      <p>{t("print.worksheet.hint")}</p>
      <Stepper
        label={t("print.versions")}
        value={versions}
        min={1}
        max={most}
        onChange={setWanted}
      />
      <Tick label={t("print.varied")} on={isVaried} onChange={setIsVaried} />
      <p class="hint">{t(isVaried ? "print.variedHint" : "print.versionsHint")}</p>
      {isVaried && seedField}
    </Printing>
  );
}
