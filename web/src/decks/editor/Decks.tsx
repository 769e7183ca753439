import { useState } from "preact/hooks";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { BLANK } from "../deck.ts";
import { ownDecks } from "../ownDecks.ts";
import { CardEditor } from "./CardEditor.tsx";
import { draft, draftId, findDeck } from "./changes.ts";
import { DeckPage } from "./DeckPage.tsx";
import { LoadDialog } from "./LoadDialog.tsx";
import { ThumbBalls, Thumbnail } from "./Thumbnail.tsx";
import "./editor.css";

/** `#decks` is the list, `#decks/ID` a deck, and `#decks/ID/N` its Nth card or a new last one. */
export default function Decks({ detail }: { detail: string }) {
  const [id, number = ""] = detail.split("/");
  if (!id) return <List />;
  const drawing = /^[1-9]\d*$/.test(number);
  const deck = findDeck(id) ?? (drawing ? draft(id) : undefined);
  if (!deck) {
    return (
      <Page title={t("decks.missing")} back="#decks">
        <p>{t("decks.missingWhy")}</p>
      </Page>
    );
  }
  if (!drawing) return <DeckPage deck={deck} />;
  return <CardEditor deck={deck} asked={Number(number) - 1} />;
}

function List() {
  const [loading, setLoading] = useState(false);
  const decks = ownDecks();
  return (
    <Page title={t("decks.title")}>
      <p>{t("decks.about")}</p>
      <Button kind="primary" icon="pencil" onClick={() => go(`#decks/${draftId()}/1`)}>
        {t(decks.length ? "decks.new" : "decks.first")}
      </Button>
      <ThumbBalls />
      {decks.length > 0 && (
        <ul class="stack shelf">
          {decks.map(({ id, name, cards, received }) => (
            <li key={id}>
              <Link to={`#decks/${id}`} class="entry">
                {received ? (
                  <span class="thumbnail face-down" aria-hidden="true">
                    ?
                  </span>
                ) : (
                  <Thumbnail card={cards[0] ?? BLANK} />
                )}
                <span>
                  <bdi>{name}</bdi>
                  <small>{t("decks.cards", { n: cards.length })}</small>
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      <Button icon="upload" onClick={() => setLoading(true)}>
        {t("load.title")}
      </Button>
      <Link to="#print" icon="printer">
        {t("home.print")}
      </Link>
      <p class="hint">{t("decks.kept")}</p>
      {loading && <LoadDialog onClose={() => setLoading(false)} />}
    </Page>
  );
}
