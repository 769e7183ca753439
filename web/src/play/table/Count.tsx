import { SLOW } from "../../card/steps.ts";
import { useVariant } from "../../card/variant.ts";
import { t } from "../../platform/words.ts";
import type { Result, Round } from "../../protocol.gen.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { type Member, memberAt } from "../players/members.ts";
import { mirrorsOf } from "../round/mirrors.ts";
import { Opened } from "../round/Opened.tsx";

/** A player's result or, with none, the round's best line. */
export interface Counted {
  round: Round;
  result?: Result;
}

interface Props extends Counted {
  members: Member[];
  onClose(): void;
}

/** How one score was counted, for a player who doubts it. */
export default function Count({
  round: { round, card, results },
  result,
  members,
  onClose,
}: Props) {
  const mirrors = mirrorsOf(card, results, useVariant().lines);
  const mirror = mirrors.find((mirror) => mirror.result?.seat === result?.seat);
  const owner = result && memberAt(members, result.seat);
  const title = owner ? t("count.title", { name: owner.name, round }) : t("count.best", { round });
  return mirror ? (
    <Opened title={title} card={card} mirror={mirror} owner={owner} pace={SLOW} onClose={onClose} />
  ) : (
    <Dialog title={title} onClose={onClose}>
      <p>{t("count.noPawn")}</p>
    </Dialog>
  );
}
