import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { unpack } from "../link.ts";
import { keepDeck } from "./changes.ts";
import { Ways } from "./Ways.tsx";

/** `#deck/…`. Opening it stores nothing, and shows no card: they are there to stump someone. */
export default function SharedDeck({ detail }: { detail: string }) {
  const deck = unpack(detail);
  if (typeof deck === "string") {
    return (
      <Page title={t("shared.unopened")}>
        <p>{t(`shared.${deck}`)}</p>
        <Link to="#decks">{t("decks.title")}</Link>
      </Page>
    );
  }
  return (
    <Page title={deck.name || t("decks.unnamed")}>
      <p>{t("shared.about", { n: deck.cards.length })}</p>
      <h2>{t("home.play")}</h2>
      <Ways onPick={(way) => go(`#new/${way}/${keepDeck(deck)}`)} />
      <Button kind="quiet" icon="pencil" onClick={() => go(`#decks/${keepDeck(deck)}`)}>
        {t("shared.keep")}
      </Button>
      <p class="hint">{t("shared.hint")}</p>
    </Page>
  );
}
