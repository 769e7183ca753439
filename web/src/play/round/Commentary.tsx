import { t } from "../../platform/words.ts";
import type { State } from "../../protocol.gen.ts";
import { type Member, memberAt } from "../players/members.ts";

interface Props {
  state: State;
  members: Member[];
  /** The points are not to be given away yet. */
  revealing: boolean;
}

/** Says aloud what the card and the scores show: each pawn as it lands, and each round's points. */
export function Commentary({ state, members, revealing }: Props) {
  const { claims, last, phase } = state;
  const results = phase === "waiting" && !revealing ? (last?.results ?? []) : [];
  return (
    <aside class="unseen commentary" aria-live="polite" aria-label={t("said.label")}>
      {claims.map(({ seat, line }) => (
        <p key={`claim ${seat}`}>
          {t("card.lineHeld", { line, name: memberAt(members, seat).name })}
        </p>
      ))}
      {results.map(({ seat, points }) => {
        const { name, total } = memberAt(members, seat);
        return (
          <p key={`score ${seat}`}>
            {t("said.score", { name, points: t("points", { n: points }), total })}
          </p>
        );
      })}
    </aside>
  );
}
