import { LONGEST_TITLE } from "../../learn/sets/link.ts";
import { fillScreen } from "../../platform/fullScreen.ts";
import { t } from "../../platform/words.ts";
import { kindName } from "../../puzzle/words.ts";
import { Button } from "../../ui/Button.tsx";
import { useClicker } from "../projector/useClicker.ts";
import type { Piece, Step } from "./pieces.ts";

/** A piece with no title goes by its kinds of puzzle. */
export const nameOf = ({ title, questions }: Piece) =>
  title.trim() || [...new Set(questions.map(({ kind }) => kindName(kind)))].join(" · ");

const USES = [
  ["project", "tv"],
  ["print", "printer"],
  ["send", "devices"],
] as const;

export function Uses({ disabled, onUse }: { disabled?: boolean; onUse(step: Step): void }) {
  function choose(step: Step) {
    // A browser fills the screen only within a press.
    if (step === "project") fillScreen(true);
    onUse(step);
  }
  useClicker({
    forward: () => disabled || choose("project"),
    // The other keys scroll through the puzzles.
    leaves: (key) => key !== "ArrowRight" && key !== "PageDown",
  });
  return (
    <div class="desk-uses">
      {USES.map(([step, icon]) => (
        <Button key={step} kind="primary" {...{ icon, disabled }} onClick={() => choose(step)}>
          {t(`desk.${step}`)}
        </Button>
      ))}
    </div>
  );
}

export function TitleField({ title, onInput }: { title: string; onInput(title: string): void }) {
  return (
    <label class="field">
      <span>{t("set.title")}</span>
      <input
        value={title}
        maxLength={LONGEST_TITLE}
        dir="auto"
        autocomplete="off"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
