import { useState } from "preact/hooks";
import { t } from "../../platform/words.ts";

/** Short enough to copy from a page, and never the last one again. */
function newSeed(last?: number): number {
  const seed = 1000 + Math.floor(Math.random() * 9000);
  return seed === last ? newSeed(last) : seed;
}

/** The seed that was typed in `seedField`, or else one that is drawn. */
export function useSeed() {
  const [drawn, setDrawn] = useState(newSeed);
  const [typed, setTyped] = useState("");
  const seed = typed && Number.isSafeInteger(Number(typed)) ? Number(typed) : drawn;
  const seedField = <SeedField value={typed} onInput={setTyped} />;
  return { seed, seedField, drawSeed: () => setDrawn(newSeed(seed)) };
}

function SeedField({ value, onInput }: { value: string; onInput(seed: string): void }) {
  const most = Number.MAX_SAFE_INTEGER;
  return (
    <>
      <label class="field">
        <span>{t("print.seed")}</span>
        <input
          type="number"
          inputMode="numeric"
          min={-most}
          max={most}
          value={value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p class="hint">{t("print.seedHint")}</p>
    </>
  );
}
