import { useState } from "preact/hooks";
import type { PrintOrder } from "../../backend/backend.ts";
import { chosenDeck, DeckChoice, isGone } from "../../decks/DeckChoice.tsx";
import { KINDS, MOST_VERSIONS } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import { Link } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { Printing } from "./Printing.tsx";
import { useSeed } from "./useSeed.tsx";

const Teachers = lazy(() => import("../desk/Teachers.tsx"));

const PAGES = ["kit", "cards", "count"] as const;
type Pages = (typeof PAGES)[number];

/** `detail` is `kit`, `count`, the id of a deck, or a kind of puzzle and other choices. */
export default function Print({ detail }: { detail: string }) {
  const [first = ""] = detail.split("/");
  if (KINDS.some((kind) => kind === first)) return <Teachers detail={`new/${detail}`} />;
  const pages = PAGES.find((each) => each === (first || "kit"));
  return <Game first={pages ?? "cards"} deckId={pages ? "" : detail} />;
}

/** What is printed from a deck: the game, its cards, or sheets on which to count their scores. */
function Game({ first, deckId }: { first: Pages; deckId: string }) {
  const [pages, setPages] = useState(first);
  const [choice, setChoice] = useState(deckId);
  const [versions, setVersions] = useState(1);
  const { seed, seedField, drawSeed } = useSeed();
  const isSheet = pages === "count";
  // Junior cards may have been chosen for a kit, and make no worksheet.
  const deck = chosenDeck(isSheet && choice === "junior" ? "easy" : choice, "classic");
  const isNamed = typeof deck === "string";
  const isSeeded = isSheet || (isNamed && deck !== "classic");
  const order: PrintOrder = {
    ...(isNamed ? { deck } : { deck: deck.cards, title: deck.name }),
    ...(isSeeded && { seed }),
    ...(isSheet ? { kind: "count", versions } : { cards_only: pages === "cards" }),
  };
  return (
    <Printing
      back={deckId && `#decks/${deckId}`}
      kind={isSheet ? "worksheet" : "kit"}
      order={isGone(choice) ? undefined : order}
      name={[t(`print.${pages}.file`), isNamed ? t(`deck.${deck}`).toLowerCase() : deck.name]}
      namesSeed
      onPrinted={drawSeed}
    >
      <Choice<Pages>
        label={t("print.what")}
        value={pages}
        options={PAGES.map((each) => [each, t(`print.${each}`)])}
        hint={t(`print.${pages}.hint`)}
        onChange={setPages}
      />
      <DeckChoice
        deck={deck}
        gone={isGone(choice)}
        noJunior={isSheet}
        hint={isNamed ? t(`print.deck.${deck}`) : undefined}
        onChange={setChoice}
      />
      {isSheet && (
        <Stepper
          label={t("print.versions")}
          value={versions}
          min={1}
          max={MOST_VERSIONS}
          onChange={setVersions}
        />
      )}
      {isSeeded && seedField}
      <Link to={isNamed ? "#teachers/new" : `#teachers/new/deck=${deck.id}`} icon="sheet">
        {t("print.worksheets")}
      </Link>
    </Printing>
  );
}
