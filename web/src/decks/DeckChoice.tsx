import { LEVELS } from "../card/choosing/useFreshCards.ts";
import type { DeckName } from "../platform/preferences.ts";
import { t } from "../platform/words.ts";
import { Choice, type Option } from "../ui/Choice.tsx";
import { Problem } from "../ui/Page.tsx";
import { pictureOf } from "./DeckPicture.tsx";
import { type OwnDeck, playableDecks } from "./ownDecks.ts";

const NAMES = ["junior", ...LEVELS, "classic"] as const;

/** `choice` is a deck's name, or the id of one on this device, which may since have gone. */
export function chosenDeck(choice: string | undefined, otherwise: DeckName): DeckName | OwnDeck {
  const own = playableDecks().find(({ id }) => id === choice);
  return own ?? NAMES.find((name) => name === choice) ?? otherwise;
}

/** Nothing may then be played or printed until other cards are chosen. */
export const isGone = (choice: string | undefined) =>
  !!choice && choice !== "classic" && chosenDeck(choice, "classic") === "classic";

interface Props {
  deck: DeckName | OwnDeck;
  gone?: boolean;
  hint?: string;
  /** For what has levels of its own. */
  noJunior?: boolean;
  onChange(choice: string): void;
}

/** The game's decks and, if it has any, this device's. */
export function DeckChoice({ deck, gone, hint, noJunior, onChange }: Props) {
  const decks = playableDecks();
  const named = typeof deck === "string";
  const own = named ? decks[0] : deck;
  const id = named ? deck : deck.id;
  const names = NAMES.filter((name) => !(noJunior && name === "junior"));
  const options = names.map((name): Option<string> => [name, t(`deck.${name}`), pictureOf(name)]);
  return (
    <>
      <Choice
        label={t("setup.deck")}
        value={gone ? "" : id}
        options={own ? [...options, [own.id, t("decks.title"), pictureOf(own)]] : options}
        hint={gone ? "" : hint}
        onChange={onChange}
      />
      {gone && <Problem>{t("decks.gone")}</Problem>}
      {!named && (
        <select
          aria-label={t("decks.which")}
          value={deck.id}
          onChange={(event) => onChange(event.currentTarget.value)}
        >
          {decks.map(({ id, name, cards }) => (
            <option key={id} value={id}>
              {name} · {t("decks.cards", { n: cards.length })}
            </option>
          ))}
        </select>
      )}
    </>
  );
}
