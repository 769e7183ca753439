import { useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { chosenDeck, DeckChoice, isGone } from "../../decks/DeckChoice.tsx";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { shuffled } from "../../rules/card.ts";
import { Button } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { GetServer } from "../games/GetServer.tsx";
import { screenOf } from "./link.ts";

/** Few enough to play at once when the message comes. */
const CARDS = 5;

/** `#new/apart` in an edition with no server. The id of one of this device's decks may follow. */
export default function NewChallenge({ detail }: { detail: string }) {
  const [choice, setChoice] = useState(detail.split("/")[1]);
  const { run, busy, problem } = useTask();
  const deck = chosenDeck(choice, "easy");
  const gone = isGone(choice);
  const isOwn = typeof deck !== "string";
  async function deal() {
    const pile = isOwn ? shuffled(deck.cards) : await backend.cards(deck);
    go(screenOf({ deck: isOwn ? "custom" : deck, cards: pile.slice(0, CARDS), runs: [] }));
  }
  return (
    <Page title={t("way.challenge")}>
      <p>{t("challenge.about")}</p>
      <section class="panel stack">
        <DeckChoice deck={deck} gone={gone} onChange={setChoice} />
      </section>
      <Button
        kind="primary"
        class="big"
        icon="play"
        disabled={busy || gone}
        onClick={() => run(deal)}
      >
        {t("home.play")}
      </Button>
      <Problem>{problem}</Problem>
      <details>
        <summary>{t("getServer.live")}</summary>
        <GetServer />
      </details>
    </Page>
  );
}
