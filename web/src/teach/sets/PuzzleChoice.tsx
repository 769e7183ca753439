// <PuzzleChoice chosen={chosen} onChange={setChosen} />, then `backend.puzzles(orderOf(chosen))`.

import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { ownDecks } from "../../decks/ownDecks.ts";
import { PUZZLE_LEVELS } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import type { Kind } from "../../rules/marking.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Problem } from "../../ui/Page.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { type Chosen, orderOf } from "./choice.ts";
import { KindTiles, kindsWithSamples } from "./KindTiles.tsx";
import { SAMPLES } from "./samples.ts";

interface Props {
  chosen: Chosen;
  onChange(chosen: Chosen): void;
  /** The most puzzles that may be asked for. With 0, the number is not asked. */
  most?: number;
  /** Only one kind at a time. */
  single?: boolean;
  /** Offers the game's own cards in place of a level. */
  gameCards?: { on: boolean; onChange(on: boolean): void };
}

export function PuzzleChoice({ chosen, onChange, most = 60, single, gameCards }: Props) {
  const { kinds, level, count, straight, deck } = chosen;
  const change = (changes: Partial<Chosen>) => onChange({ ...chosen, ...changes });
  const decks = ownDecks().filter(({ cards }) => cards.length);
  const isGone = !orderOf(chosen);

  function toggle(kind: Kind) {
    const left = SAMPLES.map(({ question }) => question.kind).filter(
      (each) => kinds.includes(each) !== (each === kind),
    );
    change({ kinds: single || !left.length ? [kind] : left });
  }

  return (
    <div class="stack puzzle-choice">
      <KindTiles
        label={t(single ? "choice.kind" : "choice.kinds")}
        kinds={kindsWithSamples()}
        chosen={kinds}
        single={single}
        onPick={toggle}
      />
      {(decks.length > 0 || isGone) && (
        <label class="field">
          <span>{t("setup.deck")}</span>
          <select
            value={deck ?? ""}
            onChange={(event) => change({ deck: event.currentTarget.value || undefined })}
          >
            <option value="">{t("choice.new")}</option>
            {decks.map(({ id, name, cards }) => (
              <option key={id} value={id}>
                {name} · {t("decks.cards", { n: cards.length })}
              </option>
            ))}
          </select>
        </label>
      )}
      {isGone && <Problem>{t("decks.gone")}</Problem>}
      {gameCards && (
        <Choice
          label={t("choice.source")}
          value={gameCards.on ? "game" : "level"}
          options={[
            ["game", t("choice.source.game")],
            ["level", t("choice.source.level")],
          ]}
          hint={gameCards.on ? t("choice.aboutGame") : undefined}
          onChange={(source) => gameCards.onChange(source === "game")}
        />
      )}
      {deck && <p class="hint">{t("choice.aboutDeck")}</p>}
      {!deck && !gameCards?.on && (
        <Choice
          label={t("choice.level")}
          value={level}
          options={PUZZLE_LEVELS.map((each): [number, string] => [each, `${each}`])}
          hint={t(straight && level > 2 ? "choice.level.straight" : `choice.level.${level as 1}`)}
          onChange={(level) => change({ level })}
        />
      )}
      {!gameCards?.on && (
        <Tick
          label={t("choice.straight")}
          on={straight}
          onChange={(straight) => change({ straight })}
        />
      )}
      {most > 0 && (
        <Stepper
          label={t("choice.count")}
          value={count}
          min={1}
          max={most}
          onChange={(count) => change({ count })}
        />
      )}
      {deck && most > 0 && <Shortfall chosen={chosen} most={most} />}
    </div>
  );
}

/** Says beforehand that a deck will give fewer puzzles than were asked for. */
function Shortfall({ chosen, most }: { chosen: Chosen; most: number }) {
  const [suitable, setSuitable] = useState(most);
  // Asking for the most serves every count.
  const order = orderOf({ ...chosen, count: most });
  useEffect(() => {
    let isWanted = true;
    setSuitable(most);
    if (!order) return;
    backend.puzzles(order).then(
      (puzzles) => isWanted && setSuitable(puzzles.length),
      // The request for the puzzles themselves will fail too, and its screen says why.
      () => {},
    );
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(order)]);
  const { count } = chosen;
  return <p role="status">{suitable < count && t("choice.short", { n: suitable, count })}</p>;
}
