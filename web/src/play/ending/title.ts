import { listOf, t } from "../../platform/words.ts";
import type { Player } from "../../protocol.gen.ts";

/** "2nd place". */
export const ordinal = (place: number) => t(`place.${place as 1 | 2 | 3 | 4 | 5 | 6}`);

const wasStoodInFor = ({ missed, bot_rounds }: Player) => missed && !!bot_rounds?.length;

/** Who won, said to whoever `isYou`. */
export function whoWon(winners: Player[], isYou: (seat: number) => boolean): string {
  const absent = winners.filter(wasStoodInFor).map(({ name }) => name);
  const present = winners.filter((winner) => !wasStoodInFor(winner));
  if (absent.length && !present.length) return t("over.bot", { names: listOf(absent) });
  const others = present.filter(({ seat }) => !isYou(seat)).map(({ name }) => name);
  const standIns = absent.map((name) => t("over.standIn", { name }));
  const you = others.length < present.length;
  const alone = you ? "over.you" : "over.one";
  const shared = you ? "over.sharedYou" : "over.shared";
  return t(winners.length > 1 ? shared : alone, { names: listOf([...others, ...standIns]) });
}
