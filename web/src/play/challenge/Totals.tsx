import { number, signed } from "../../card/numbers.ts";
import { PawnIcon } from "../../card/Pawn.tsx";
import type { Result } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Member } from "../players/members.ts";
import type { Ghost } from "./useRace.tsx";

interface Props {
  members: Member[];
  /** What has just been scored. */
  gains: Result[];
  /** What the first seat is doing, if it is a ghost's. */
  ghost?: Ghost;
}

export function Totals({ members, gains, ghost }: Props) {
  return (
    <ul class="players" data-count={2}>
      {members.map((member) => {
        const { seat, name, total } = member;
        const gain = gains.find((result) => result.seat === seat);
        const state = seat ? undefined : ghost;
        return (
          <li
            key={seat}
            data-seat={seat}
            data-ghost={state}
            class={state === "landed" ? "active" : ""}
          >
            <PawnIcon {...member} />
            <span class="name">
              <bdi translate={false}>{name}</bdi>
            </span>
            <span class="score">
              <b class="total">{number(total)}</b>
              {state === "landed" && <Icon name="tick" />}
              {gain && <span class="gained">{signed(gain.points)}</span>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
