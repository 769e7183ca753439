import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { go } from "../../platform/route.ts";
import { askToKeep } from "../../platform/stored.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { BLANK, LONGEST_NAME, playable } from "../deck.ts";
import type { OwnDeck } from "../ownDecks.ts";
import { CardList } from "./CardList.tsx";
import { deleteDeck, loadWarnings, renameDeck } from "./changes.ts";
import { NotKept } from "./NotKept.tsx";
import { ShareDialog } from "./ShareDialog.tsx";
import { Ways } from "./Ways.tsx";

export function DeckPage({ deck }: { deck: OwnDeck }) {
  // Here, not in mid-drawing: Firefox asks its user.
  useLayoutEffect(() => void askToKeep(), []);
  const [open, setOpen] = useState<"play" | "share" | "rename" | "delete">();
  const close = () => setOpen(undefined);
  const warning = loadWarnings.get(deck.id);
  const empty = !deck.cards.length;
  const unplayable = !playable(deck.cards).length;
  const firstBlank = deck.cards.indexOf(BLANK);
  const remove = () => {
    deleteDeck(deck.id);
    go("#decks", "replaceState");
  };
  return (
    <Page title={deck.name} back="#decks" class="deck roomy">
      <NotKept />
      {warning && <Problem>{warning}</Problem>}
      {firstBlank >= 0 && <Problem>{t("deckFile.empty_card", { card: firstBlank + 1 })}</Problem>}
      <div class="deck-actions">
        <Button kind="primary" icon="play" disabled={unplayable} onClick={() => setOpen("play")}>
          {t("home.play")}
        </Button>
        <Button icon="upload" disabled={empty} onClick={() => setOpen("share")}>
          {t("share.title")}
        </Button>
        <Button icon="printer" disabled={unplayable} onClick={() => go(`#print/${deck.id}`)}>
          {t("print.title")}
        </Button>
        <Button icon="pencil" onClick={() => setOpen("rename")}>
          {t("decks.rename")}
        </Button>
      </div>
      <CardList deck={deck} />
      <Button kind="quiet" icon="trash" onClick={() => setOpen("delete")}>
        {t("decks.delete")}
      </Button>
      {open === "play" && (
        <Dialog title={t("home.play")} onClose={close}>
          <Ways onPick={(way) => go(`#new/${way}/${deck.id}`)} />
        </Dialog>
      )}
      {open === "share" && <ShareDialog deck={deck} onClose={close} />}
      {open === "rename" && (
        <Dialog title={t("decks.rename")} onClose={close}>
          <NameForm deck={deck} onDone={close} />
        </Dialog>
      )}
      {open === "delete" && (
        <Dialog title={t("decks.delete")} onClose={close}>
          <div class="stack">
            <p>{t("decks.deleteSure", { name: deck.name })}</p>
            <Button onClick={close}>{t("decks.deleteNo")}</Button>
            <Button kind="bare" class="danger" icon="trash" onClick={remove}>
              {t("decks.deleteYes")}
            </Button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}

function NameForm({ deck, onDone }: { deck: OwnDeck; onDone(): void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // After the dialog has noted who opened it, and taken the focus.
    queueMicrotask(() => {
      field.current?.focus();
      field.current?.select();
    });
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    renameDeck(deck.id, field.current?.value ?? "");
    onDone();
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        <span>{t("decks.name")}</span>
        <input
          ref={field}
          dir="auto"
          autocomplete="off"
          maxLength={LONGEST_NAME}
          defaultValue={deck.name}
        />
      </label>
      <Button type="submit" kind="primary">
        {t("edit.done")}
      </Button>
    </form>
  );
}
