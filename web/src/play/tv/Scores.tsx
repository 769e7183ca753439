import { number, signed } from "../../card/numbers.ts";
import { PawnIcon } from "../../card/Pawn.tsx";
import { t } from "../../platform/words.ts";
import { Icon } from "../../ui/Icon.tsx";
import { HelpMark } from "../players/HelpMark.tsx";
import type { Member } from "../players/members.ts";
import { Face } from "../rivals/Face.tsx";
import { isBetweenRounds, type Sitting } from "../table/sitting.ts";

export function Name({ name, bot, rival, connected }: Member) {
  return (
    <span class="name">
      {rival ? <Face rival={rival} /> : bot && <Icon name="bot" />}
      <bdi translate={false}>{name}</bdi>
      {!connected && <em>{t("player.away")}</em>}
    </span>
  );
}

/** Everyone's total, the leader on top. Until `counted`, the last round is left out. */
export function Scores({ state, members, counted }: Sitting & { counted: boolean }) {
  const between = isBetweenRounds(state);
  const rows = members.map((member) => {
    const gain = between && state.last?.results.find(({ seat }) => seat === member.seat);
    return { member, gain, total: member.total - (gain && !counted ? gain.points : 0) };
  });
  const ranked = [...rows].sort((a, b) => b.total - a.total);
  return (
    <ul class="tv-seats tv-scores" style={{ "--rows": rows.length }} aria-label={t("sheet.title")}>
      {rows.map((row) => {
        const { member, gain, total } = row;
        const line = state.claims.find(({ seat }) => seat === member.seat)?.line;
        return (
          // Each row keeps its place in the list, so that it can slide to its rank.
          <li
            key={member.seat}
            class={member.connected ? "" : "away"}
            style={{ "--rank": ranked.indexOf(row) }}
          >
            <PawnIcon {...member} />
            <Name {...member} />
            <HelpMark {...member} />
            {line && (
              <span class="tv-line">
                {t("card.line", { line })}
                {state.faced.includes(member.seat) && <Icon name="tick" />}
              </span>
            )}
            {gain && counted && <span class="tv-gain">{signed(gain.points)}</span>}
            <b>{number(total)}</b>
          </li>
        );
      })}
    </ul>
  );
}
