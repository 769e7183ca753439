import { number, signed } from "../../card/numbers.ts";
import { PawnIcon } from "../../card/Pawn.tsx";
import { t } from "../../platform/words.ts";
import type { Result } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { HelpMark } from "../players/HelpMark.tsx";
import { Face } from "../rivals/Face.tsx";
import { isBetweenRounds, type Sitting } from "./sitting.ts";

interface Props extends Sitting {
  active: number[];
  hidden: Result[];
  onCount(result: Result): void;
}

/** Everyone's total, and between rounds what they have just scored. */
export function Players({ state, members, active, hidden, onCount }: Props) {
  const between = isBetweenRounds(state);
  return (
    <ul class={between ? "players" : "players in-play"} data-count={members.length}>
      {members.map((member) => {
        const { seat, name, initial, pawn, bot, rival, connected, total } = member;
        const secret = hidden.some((result) => result.seat === seat);
        const result = between && !secret && state.last?.results.find((r) => r.seat === seat);
        return (
          <li
            key={seat}
            data-seat={seat}
            class={`${active.includes(seat) ? "active" : ""} ${connected ? "" : "away"}`}
          >
            <PawnIcon seat={seat} initial={initial} pawn={pawn} />
            <span class="name">
              {bot && !rival && <Icon name="bot" />}
              <bdi translate={false}>{name}</bdi>
            </span>
            <span class="score">
              <b class="total">{number(total)}</b>
              {!connected && <em>{t("player.away")}</em>}
              {connected && state.faced.includes(seat) && <Icon name="tick" />}
              {connected && result && (
                <>
                  <span class="gained" aria-hidden="true">
                    {signed(result.points)}
                  </span>
                  <button
                    type="button"
                    class="gain"
                    aria-label={`${signed(result.points)}. ${t("count.of", { name })}`}
                    onClick={() => onCount(result)}
                  />
                </>
              )}
            </span>
            <HelpMark {...member} />
            {rival && <Face rival={rival} />}
          </li>
        );
      })}
    </ul>
  );
}
