import { backend } from "../backend/backend.ts";
import { Back } from "../card/Back.tsx";
import { Dealing } from "../card/choosing/Dealing.tsx";
import type { Scene } from "../card/scene.ts";
import { t } from "../platform/words.ts";
import { Pile } from "./endless/pile.ts";
import { Onward } from "./Frame.tsx";

/** It outlasts the screens, so that no fetched card is wasted. */
export const pile = new Pile((deck) => backend.cards(deck));

/** A card face down, while cards are fetched or after that has failed. */
export const waiting = (problem: string, retry: () => void): Scene => ({
  board: <Back />,
  prompt: problem || <Dealing />,
  actions: problem && <Onward onClick={retry}>{t("retry")}</Onward>,
});
