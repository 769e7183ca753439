import { ownDecks } from "../../decks/ownDecks.ts";
import { PUZZLE_LEVELS } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { kindName } from "../../puzzle/words.ts";
import type { Kind } from "../../rules/marking.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Problem } from "../../ui/Page.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { GAME_DECKS, isDeckGone, mayBeOutlines } from "./choice.ts";
import type { Chosen } from "./pieces.ts";
import { SAMPLES } from "./samples.ts";
import "./choice.css";

interface Props {
  chosen: Chosen;
  /** The most puzzles that may be asked for. */
  most: number;
  onChange(chosen: Chosen): void;
}

export function PuzzleChoice({ chosen, most, onChange }: Props) {
  const { kinds, level, count, straight, outlines, deck } = chosen;
  const change = (changes: Partial<Chosen>) => onChange({ ...chosen, ...changes });
  return (
    <>
      <Kinds kinds={kinds} onChange={(kinds) => change({ kinds })} />
      {!deck && (
        <Choice
          label={t("choice.level")}
          value={level}
          options={PUZZLE_LEVELS.map((each): [number, string] => [each, `${each}`])}
          hint={t(straight && level > 2 ? "choice.level.straight" : `choice.level.${level as 1}`)}
          onChange={(level) => change({ level })}
        />
      )}
      <div>
        <Tick
          label={t("choice.straight")}
          on={straight}
          onChange={(straight) => change({ straight })}
        />
        {mayBeOutlines(chosen) && (
          <Tick
            label={t("choice.outlines")}
            on={!!outlines}
            onChange={(outlines) => change({ outlines })}
          />
        )}
      </div>
      <Stepper
        label={t("choice.count")}
        value={count}
        min={1}
        max={most}
        onChange={(count) => change({ count })}
      />
      <Cards deck={deck} onChange={(deck) => change({ deck })} />
      {isDeckGone(chosen) && <Problem>{t("decks.gone")}</Problem>}
      {deck && <p class="hint">{t("choice.aboutDeck")}</p>}
    </>
  );
}

function Kinds({ kinds, onChange }: { kinds: Kind[]; onChange(kinds: Kind[]): void }) {
  function toggle(kind: Kind) {
    const left = SAMPLES.map(({ question }) => question.kind).filter(
      (each) => kinds.includes(each) !== (each === kind),
    );
    onChange(left.length ? left : [kind]);
  }
  return (
    <fieldset class="choice kinds">
      <legend>{t("choice.kinds")}</legend>
      <div>
        {SAMPLES.map(({ question, answer }) => (
          <label key={question.kind}>
            <input
              type="checkbox"
              checked={kinds.includes(question.kind)}
              onChange={() => toggle(question.kind)}
            />
            <span class="kind">
              <span aria-hidden="true">
                <Thumbnail question={question} answer={answer} />
              </span>
              <Icon name="tick" />
              {kindName(question.kind)}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Cards({ deck, onChange }: { deck?: string; onChange(deck?: string): void }) {
  const own = ownDecks().filter(({ cards }) => cards.length);
  return (
    <label class="field">
      <span>{t("setup.deck")}</span>
      <select
        value={deck ?? ""}
        onChange={(event) => onChange(event.currentTarget.value || undefined)}
      >
        <option value="">{t("choice.new")}</option>
        {own.map(({ id, name, cards }) => (
          <option key={id} value={id}>
            {name} · {t("decks.cards", { n: cards.length })}
          </option>
        ))}
        {GAME_DECKS.map((name) => (
          <option key={name} value={name}>
            {t("choice.source.game")} · {t(`deck.${name}`)}
          </option>
        ))}
      </select>
    </label>
  );
}
