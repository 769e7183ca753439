import type { ComponentChildren } from "preact";
import { PUZZLE_LEVELS } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { kindName } from "../../puzzle/words.ts";
import { Choice } from "../../ui/Choice.tsx";
import { SAMPLES } from "../sets/samples.ts";
import type { Sheet, SheetKind } from "./sheet.ts";
import "../sets/choice.css";

const COUNT: (typeof SAMPLES)[number] = {
  question: { kind: "target", card: "R..../...G./.B.../R...Y/..G..", points: 3 },
  answer: [{ line: 11, facing: "S" }],
};
const PICTURES = [
  ...SAMPLES.map((sample) => [sample.question.kind, sample] as const),
  ["count", COUNT] as const,
];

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
      <fieldset>
        <legend>{t("print.exercise")}</legend>
        <div class="kinds">
          {PICTURES.map(([each, sample]) => (
            <label key={each}>
              <input
                type="radio"
                name="exercise"
                checked={each === kind}
                onChange={() => onChange({ ...sheet, kind: each })}
              />
              <span class="kind">
                <span aria-hidden="true">
                  <Thumbnail {...sample} />
                </span>
                {sheetName(each)}
              </span>
            </label>
          ))}
        </div>
        <p class="hint">{t(`print.${kind}.hint`)}</p>
      </fieldset>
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
      <label class="row straight">
        <input
          type="checkbox"
          checked={straight}
          onChange={() => onChange({ ...sheet, straight: !straight })}
        />
        {t("choice.straight")}
      </label>
    </div>
  );
}
