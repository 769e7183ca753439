import { useMemo, useState } from "preact/hooks";
import { MOST_CARDS } from "../../facts.gen.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { moved, spliced } from "../deck.ts";
import type { OwnDeck } from "../ownDecks.ts";
import { choiceAt, choose, chosenIn, editCards, lastEdit, undo } from "./chosenCard.ts";
import { judge } from "./race.ts";
import { ThumbBalls, Thumbnail } from "./Thumbnail.tsx";

const nearest = (cards: string[], index: number) => Math.max(Math.min(index, cards.length - 1), 0);
const open = ({ id }: OwnDeck, index: number) => go(`#decks/${id}/${index + 1}`);

/** A deck's cards. One is chosen, and the tools beneath act on it. */
export function CardList({ deck }: { deck: OwnDeck }) {
  const { cards } = deck;
  // Back from a card that was left blank, its neighbour is chosen.
  useState(() => {
    const { index, absent } = chosenIn(deck);
    if (absent === "blank") choose(deck, nearest(cards, index));
  });
  const [said, say] = useState("");
  const { index, absent } = chosenIn(deck);
  const card = absent ? undefined : cards[index];
  const full = cards.length >= MOST_CARDS;
  const change = (after: string[], chosen: number, words: string) => {
    editCards(deck, choiceAt(after, nearest(after, chosen)));
    say(words);
  };
  const move = (to: number) => change(moved(cards, index, to), to, t("edit.moved", { n: to + 1 }));
  const duplicate = () =>
    card && change(spliced(cards, index, 0, card), index + 1, t("edit.copied", { n: index + 2 }));
  const remove = () => change(spliced(cards, index, 1), index, t("edit.deleted", { n: index + 1 }));
  const goBack = () => {
    undo(deck);
    say(t("edit.undone"));
  };
  return (
    <section class="stack card-list">
      <div class="row">
        <h2 class="spring">{t("decks.cards", { n: cards.length })}</h2>
        <Button icon="plus" disabled={full} onClick={() => open(deck, cards.length)}>
          {t("edit.add")}
        </Button>
      </div>
      {full && <p class="hint">{t("decks.full", { n: MOST_CARDS })}</p>}
      <ThumbBalls />
      <fieldset class="thumbnails tiles picks" aria-label={t("setup.deck")}>
        {cards.map((_, n) => (
          <Option key={n} deck={deck} n={n} chosen={!absent && n === index} />
        ))}
      </fieldset>
      <div class="card-tools">
        <p class="hint" role="status">
          {said || t(cards.length ? "decks.hint" : "decks.empty")}
        </p>
        <Button kind="quiet" icon="undo" repeats disabled={!lastEdit(deck)} onClick={goBack}>
          {t("edit.undo")}
        </Button>
        <div class="row">
          <Button class="spring" disabled={!card} onClick={() => open(deck, index)}>
            {t("edit.edit")}
          </Button>
          <Button
            kind="round"
            label={t("edit.earlier")}
            repeats
            disabled={!card || index < 1}
            onClick={() => move(index - 1)}
          >
            <Icon name="arrow" turn={Math.PI} />
          </Button>
          <Button
            kind="round"
            icon="arrow"
            label={t("edit.later")}
            repeats
            disabled={!card || index === cards.length - 1}
            onClick={() => move(index + 1)}
          />
          <Button
            kind="round"
            icon="copy"
            label={t("edit.duplicate")}
            disabled={!card || full}
            onClick={duplicate}
          />
          <Button
            kind="round"
            icon="trash"
            label={t("edit.delete")}
            disabled={!card}
            onClick={remove}
          />
        </div>
      </div>
    </section>
  );
}

/** A second touch opens the card. */
function Option({ deck, n, chosen }: { deck: OwnDeck; n: number; chosen: boolean }) {
  const card = deck.cards[n] as string;
  const good = useMemo(() => judge(card).kind === "good", [card]);
  return (
    <label>
      <input
        type="radio"
        name="card"
        aria-label={t(good ? "edit.goodCard" : "edit.card", { n: n + 1 })}
        checked={chosen}
        onClick={() => chosen && open(deck, n)}
        onChange={() => choose(deck, n)}
      />
      <Thumbnail card={card} />
      <span aria-hidden="true">
        {n + 1}
        {good && <Icon name="star" />}
      </span>
    </label>
  );
}
