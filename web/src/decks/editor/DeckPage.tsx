import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { go } from "../../platform/route.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { Share } from "../../ui/Share.tsx";
import { BLANK, LONGEST_NAME, playable } from "../deck.ts";
import { fileName, fileText } from "../file.ts";
import { pack } from "../link.ts";
import type { OwnDeck } from "../ownDecks.ts";
import { CardList } from "./CardList.tsx";
import { deleteDeck, loadWarnings, renameDeck } from "./changes.ts";
import { Ways } from "./Ways.tsx";

const fileOf = (deck: OwnDeck) =>
  new File([fileText(deck)], fileName([deck.name], "txt"), { type: "text/plain" });

export function DeckPage({ deck }: { deck: OwnDeck }) {
  // Firefox asks the user before it keeps storage, which must not interrupt the drawing of a card.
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
      {open === "share" && (
        <Dialog title={t("share.title")} onClose={close}>
          <Share to={`#deck/${pack(deck)}`} file={fileOf(deck)} />
        </Dialog>
      )}
      {open === "rename" && (
        <Dialog title={t("decks.rename")} onClose={close}>
          <NameForm deck={deck} onDone={close} />
        </Dialog>
      )}
      {open === "delete" && (
        <Confirm
          title={t("decks.delete")}
          action={t("decks.deleteYes")}
          danger
          onConfirm={remove}
          onClose={close}
        >
          {t("decks.deleteSure", { name: deck.name })}
        </Confirm>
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
