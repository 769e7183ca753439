import { useLayoutEffect, useState } from "preact/hooks";
import { BallIcon } from "../../card/Ball.tsx";
import { Card } from "../../card/Card.tsx";
import { Results } from "../../card/choosing/Results.tsx";
import { PlayedView } from "../../card/PlayedView.tsx";
import { Workings } from "../../card/Workings.tsx";
import { viewInWords } from "../../card/words.ts";
import { MOST_CARDS } from "../../facts.gen.ts";
import { go } from "../../platform/route.ts";
import { listOf, t } from "../../platform/words.ts";
import { COLOURS, type Point } from "../../rules/card.ts";
import type { View } from "../../rules/mirror.ts";
import { rank } from "../../rules/score.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Button, Link } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Problem } from "../../ui/Page.tsx";
import { BLANK, type Paint, painted, spliced } from "../deck.ts";
import type { OwnDeck } from "../ownDecks.ts";
import { findDeck } from "./changes.ts";
import { choose, chosenIn, editCards, lastEdit, otherCards, undo } from "./chosenCard.ts";
import { Places, paintInWords } from "./Places.tsx";
import { judge, type Race, twinOf } from "./race.ts";

/** Every touch is kept at once. A card is in the deck only while it has a ball. */
export function CardEditor({ deck, asked }: { deck: OwnDeck; asked: number }) {
  // The address chooses the card once. From then on the address follows the card.
  const [opened] = useState(() => choose(deck, Math.min(asked, MOST_CARDS - 1)).index);
  const choice = chosenIn(deck);
  const { index, absent } = choice;
  const open = (index: number) => go(`#decks/${deck.id}/${index + 1}`, "replaceState");
  useLayoutEffect(() => {
    if (!absent && index !== opened) open(index);
  }, [index, absent]);
  const others = otherCards(choice);
  const card = (!absent && deck.cards[index]) || BLANK;
  const [brush, setBrush] = useState<Paint>("R");
  const [shown, setShown] = useState<View>();
  const [best] = rank(card);
  const race = judge(card);
  const twin = race.kind === "good" ? twinOf(deck.cards, index) : -1;
  const good = race.kind === "good" && twin < 0;
  const paint = (at: Point, paint: Paint) => {
    const after = painted(card, at, paint);
    if (after === card || others.length >= MOST_CARDS) return;
    if (after === BLANK) editCards(deck, { cards: others, index, absent: "blank" });
    else editCards(deck, { cards: spliced(others, index, 0, after), index });
  };
  // In the editor, Undo must not change a card that is out of sight.
  const edit = lastEdit(deck);
  const mayUndo =
    edit &&
    [edit.before, edit.after].every(
      (at) => at.index === index && `${otherCards(at)}` === `${others}`,
    );
  const back = findDeck(deck.id) ? `#decks/${deck.id}` : "#decks";
  return (
    <div class="page editor" data-race={race.kind}>
      <header class="bar">
        <Bar title={t("edit.card", { n: index + 1 })} back={back} silent>
          <Button
            kind="round"
            icon="undo"
            label={t("edit.undo")}
            repeats
            disabled={!mayUndo}
            onClick={() => undo(deck)}
          />
          <Button
            kind="round"
            icon="plus"
            label={t("edit.add")}
            disabled={!!absent || deck.cards.length >= MOST_CARDS}
            onClick={() => open(choose(deck, deck.cards.length).index)}
          />
          <Link to={back} kind="primary">
            {t("edit.done")}
          </Link>
        </Bar>
      </header>
      <main>
        {absent === "deleted" && <Problem>{t("edit.gone")}</Problem>}
        <div class="easel">
          <Card card={card} lit={race.kind === "good" ? [best.line] : []} />
          <Places card={card} brush={brush} onPaint={paint} />
        </div>
        <div class="tools">
          <Palette brush={brush} onChange={setBrush} />
          <p class={good ? "race-word good" : "race-word"} role="status">
            {good && <Icon name="star" />}
            {twin < 0 ? raceInWords(race) : t("edit.twin", { n: twin + 1 })}
          </p>
          <Results card={card} view={shown ?? best} onPick={setShown} />
          <p class="hint">{t("edit.hint")}</p>
        </div>
      </main>
      {shown && (
        <Dialog title={viewInWords(shown)} onClose={() => setShown(undefined)}>
          <div class="figure">
            <PlayedView card={card} view={shown} />
          </div>
          <Workings card={card} view={shown} />
        </Dialog>
      )}
    </div>
  );
}

function Palette({ brush, onChange }: { brush: Paint; onChange(brush: Paint): void }) {
  return (
    <fieldset class="choice palette" aria-label={t("edit.brush")}>
      <div>
        {[...COLOURS, "." as const].map((paint) => (
          <label key={paint}>
            <input
              type="radio"
              name="brush"
              value={paint}
              aria-label={paint === "." ? t("edit.eraser") : paintInWords(paint)}
              checked={paint === brush}
              onChange={() => onChange(paint)}
            />
            <span>{paint === "." ? <Icon name="eraser" /> : <BallIcon colour={paint} />}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function raceInWords(race: Race): string {
  switch (race.kind) {
    case "blank":
      return t("edit.blank");
    case "colours":
      return t("edit.colours", {
        colours: listOf(race.missing.map((colour) => t(`edit.some.${colour}`))),
      });
    case "few":
      return t("edit.few", { n: race.scoring });
    case "good":
      return t("edit.good", { line: race.line, n: race.lead });
    default:
      return t(`edit.${race.kind}`, { line: race.line, rival: race.rival });
  }
}
