import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { chosenDeck, DeckChoice } from "../../decks/DeckChoice.tsx";
import { MOST_ROUNDS } from "../../facts.gen.ts";
import { prefer, preferences } from "../../platform/preferences.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { CodeForm } from "../../ui/CodeForm.tsx";
import { Problem, Title } from "../../ui/Page.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { useTask } from "../../ui/useTask.ts";
import { Controls, useFocusOnPrimary } from "./Controls.tsx";

// Nobody knows yet who will come to the sofa, so the table has all the seats that it can.
const SEATS = 6;

/** Opens a table with nobody at it, or finds one by its code. */
export function Opening() {
  const last = preferences();
  const [choice, setChoice] = useState<string>();
  const [wantedRounds, setRounds] = useState(last.rounds);
  const [patience_ms, setPatience] = useState<number | null>(30_000);
  const { run, busy, problem } = useTask();
  const [address, setAddress] = useState<string | null>();
  useEffect(() => void backend.address().then(setAddress, () => {}), []);
  const deck = chosenDeck(choice, last.deck);
  const named = typeof deck === "string";
  const mostRounds = named ? MOST_ROUNDS : Math.min(deck.cards.length, MOST_ROUNDS);
  const rounds = Math.min(wantedRounds, mostRounds);

  async function open(): Promise<void> {
    if (named) prefer({ deck, rounds });
    const askedAt = location.href;
    const settings = { deck: named ? deck : deck.cards, rounds, patience_ms, seats: SEATS };
    const code = await backend.createTable(settings);
    if (location.href === askedAt) go(`#tv/${code}`);
  }
  return (
    <main class="tv tv-opening" ref={useFocusOnPrimary()}>
      <section class="stack">
        <Title>{t("tv.title")}</Title>
        <p>{t("tv.how")}</p>
        <Button kind="primary" class="big" icon="play" disabled={busy} onClick={() => run(open)}>
          {t("setup.open")}
        </Button>
        <Problem>{problem}</Problem>
        <span class="spring" />
        {address && <p class="hint">{t("tv.elsewhere", { address: `${address}tv` })}</p>}
        <CodeForm label={t("tv.haveCode")} action={t("tv.show")} screen="#tv" />
      </section>
      <section class="stack">
        <div class="panel stack">
          <DeckChoice deck={deck} hint={named ? t(`deck.${deck}.hint`) : ""} onChange={setChoice} />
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
            onChange={setPatience}
          />
        </div>
        <span class="spring" />
        <Controls back="" />
      </section>
    </main>
  );
}
