import { useId, useState } from "preact/hooks";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Problem } from "../../ui/Page.tsx";
import { readCode } from "./code.ts";
import { type FreshCards, LEVELS } from "./useFreshCards.ts";

interface Props {
  fresh: FreshCards;
  /** What the code field holds at first. A bad code is explained at once. */
  code?: string;
  /** Runs within the touch that asked for a card, as full screen must. */
  onAsk?(): void;
  onCard(card: string): void;
}

/** A fresh card of some level, or one typed as a code. */
export function CardChooser({ fresh, code = "", onAsk, onCard }: Props) {
  const id = useId();
  const [typed, setTyped] = useState(code);
  const [checked, setChecked] = useState(code !== "");
  const { card, problem = "" } = readCode(typed);
  const deal = () => {
    onAsk?.();
    fresh.deal(onCard);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    setChecked(true);
    if (!card) return;
    onAsk?.();
    onCard(card);
  };
  return (
    <div class="stack chooser">
      <Choice
        label={t("setup.deck")}
        value={fresh.level}
        options={LEVELS.map((level) => [level, t(`deck.${level}`)])}
        onChange={fresh.setLevel}
      />
      <Button kind="primary" disabled={fresh.busy} onClick={deal}>
        <span aria-live="polite">{t(fresh.busy ? "practice.dealing" : "cardCode.fresh")}</span>
      </Button>
      <Problem>{fresh.problem}</Problem>
      <form class="stack" onSubmit={submit}>
        <label for={id}>{t("cardCode.label")}</label>
        <input
          id={id}
          value={typed}
          placeholder="R..../.G..Y/..B../R..B./..Y.."
          autocomplete="off"
          autocorrect="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={checked && !card}
          aria-describedby={`${id}-hint`}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setChecked(false);
          }}
        />
        <Problem>{checked ? problem : ""}</Problem>
        <p class="hint" id={`${id}-hint`}>
          {t("cardCode.hint")}
        </p>
        <Button type="submit">{t("cardCode.open")}</Button>
      </form>
    </div>
  );
}
