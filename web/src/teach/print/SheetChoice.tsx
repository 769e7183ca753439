import type { ComponentChildren } from "preact";
import { PUZZLE_LEVELS } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import { kindName } from "../../puzzle/words.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { KindTiles, kindsWithSamples } from "../sets/KindTiles.tsx";
import type { SAMPLES } from "../sets/samples.ts";
import type { Sheet, SheetKind } from "./sheet.ts";

const COUNT: (typeof SAMPLES)[number] = {
  question: { kind: "target", card: "R..../...G./.B.../R...Y/..G..", points: 3 },
  answer: [{ line: 11, facing: "S" }],
};

export const sheetName = (kind: SheetKind) =>
  kind === "count" ? t("print.count") : kindName(kind);

interface Props {
  sheet: Sheet;
  onChange(sheet: Sheet): void;
  /** The choice of a deck, which is wanted only with no set difficulty. */
  children: ComponentChildren;
}

export function SheetChoice({ sheet, onChange, children }: Props) {
  const { kind, difficulty, straight } = sheet;
  const level = straight && difficulty > 2 ? "straight" : (difficulty as 1);
  return (
    <div class="stack puzzle-choice sheet-choice">
      <KindTiles<SheetKind>
        label={t("print.exercise")}
        kinds={[...kindsWithSamples(), { kind: "count", name: sheetName("count"), sample: COUNT }]}
        chosen={[kind]}
        single
        hint={t(`print.${kind}.hint`)}
        onPick={(kind) => onChange({ ...sheet, kind })}
      />
      <Choice<number>
        label={t("print.difficulty")}
        value={difficulty}
        options={[
          [0, t("print.mixed")],
          ...PUZZLE_LEVELS.map((n): [number, string] => [n, `${n}`]),
        ]}
        hint={t(difficulty ? `choice.level.${level}` : "print.mixed.hint")}
        onChange={(difficulty) => onChange({ ...sheet, difficulty })}
      />
      {!difficulty && children}
      <Tick
        label={t("choice.straight")}
        on={straight}
        onChange={(straight) => onChange({ ...sheet, straight })}
      />
    </div>
  );
}
