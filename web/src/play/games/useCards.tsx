import { useState } from "preact/hooks";
import { chosenDeck, DeckChoice, isGone } from "../../decks/DeckChoice.tsx";
import { MOST_ROUNDS } from "../../facts.gen.ts";
import { prefer, preferences } from "../../platform/preferences.ts";
import { t } from "../../platform/words.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Stepper } from "../../ui/Stepper.tsx";

/** A new game's deck, rounds and time limit. `keep` remembers the choice, and gives the settings. */
export function useCards(ownId: string | undefined, usualPatience: number | null) {
  const [choice, setChoice] = useState(ownId);
  const [wantedRounds, setRounds] = useState(preferences().rounds);
  const [patience_ms, setPatience] = useState(usualPatience);
  const deck = chosenDeck(choice, preferences().deck);
  const gone = isGone(choice);
  const named = typeof deck === "string";
  const mostRounds = named ? MOST_ROUNDS : Math.min(deck.cards.length, MOST_ROUNDS);
  const rounds = Math.min(wantedRounds, mostRounds);

  function keep() {
    // A short deck must not shorten the next game too.
    if (named) prefer({ deck, rounds });
    return { deck: named ? deck : deck.cards, rounds, patience_ms };
  }
  const fields = (
    <>
      <DeckChoice gone={gone} deck={deck} onChange={setChoice} />
      {rounds < wantedRounds && (
        <p class="hint" role="status">
          {t("setup.shorter", { n: rounds })}
        </p>
      )}
      <Stepper
        label={t("setup.rounds")}
        value={rounds}
        min={1}
        max={mostRounds}
        onChange={setRounds}
      />
      <Choice
        label={t("setup.limit")}
        value={patience_ms}
        options={[
          [null, t("setup.none")],
          [30_000, t("seconds", { time: 30 })],
          [60_000, t("seconds", { time: 60 })],
        ]}
        hint={patience_ms ? t("setup.limitHint") : ""}
        onChange={setPatience}
      />
    </>
  );
  return { gone, fields, keep };
}
