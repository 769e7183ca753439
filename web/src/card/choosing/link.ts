import type { View } from "../../rules/mirror.ts";

/** A card's code as one part of an address. */
export const inAddress = (card: string) => card.replace(/\//g, "-");

/** Where `go` and `Link` find this card in Explore, with the mirror placed if `view` is given. */
export const exploreLink = (card: string, view?: View) =>
  `#explore/${inAddress(card)}${view ? `/${view.line}/${view.facing}` : ""}`;
