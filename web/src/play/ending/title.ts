import { listOf, t } from "../../platform/words.ts";
import type { Player } from "../../protocol.gen.ts";

/** "2nd place". */
export const ordinal = (place: number) => t(`place.${place as 1 | 2 | 3 | 4 | 5 | 6}`);

/** Who won, said to whoever `isYou`. */
export function whoWon(winners: Player[], isYou: (seat: number) => boolean): string {
  const others = winners.filter(({ seat }) => !isYou(seat)).map(({ name }) => name);
  const you = others.length < winners.length;
  const alone = you ? "over.you" : "over.one";
  const shared = you ? "over.sharedYou" : "over.shared";
  return t(winners.length > 1 ? shared : alone, { names: listOf(others) });
}
