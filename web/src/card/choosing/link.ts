import type { View } from "../../rules/mirror.ts";
import { JUNIOR, type Variant, WHOLE_GAME } from "../../rules/variant.ts";

/** A card's code as one part of an address. */
export const inAddress = (card: string) => card.replace(/\//g, "-");

/** Where `go` and `Link` find this card in Explore, with the mirror placed if `view` is given. */
export function exploreLink(card: string, view?: View, variant?: Variant): string {
  const mirror = view ? `/${view.line}/${view.facing}` : "";
  return `#explore/${variant === JUNIOR ? "junior/" : ""}${inAddress(card)}${mirror}`;
}

/** `detail` is what follows `#explore/`. */
export const variantAt = (detail: string) => (/^junior\//i.test(detail) ? JUNIOR : WHOLE_GAME);
