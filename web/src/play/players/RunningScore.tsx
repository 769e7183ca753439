import { Fragment } from "preact";
import { PawnIcon } from "../../card/Pawn.tsx";
import { sum } from "../../card/steps.ts";
import { listOf, t } from "../../platform/words.ts";
import type { State } from "../../protocol.gen.ts";
import type { Member } from "./members.ts";
import "./runningScore.css";

/** The games that each has won in this run of rematches, as "2–1". A first game has none. */
export default function RunningScore({ state, members }: { state: State; members: Member[] }) {
  const wins = members.map(({ wins = 0 }) => wins);
  const justWon = members.filter(({ seat, missed }) => state.winners.includes(seat) && !missed);
  if (sum(wins) <= justWon.length) return null;
  const score = listOf(members.map(({ name, wins = 0 }) => `${name} ${wins}`));
  // Two players stand at either end of their score. Among more, a dash would read as a minus.
  const opposite = members.length === 2 && members[1];
  return (
    <p
      class={opposite ? "running-score" : "running-score several"}
      role="img"
      aria-label={t("over.wins", { score })}
    >
      {members.map((member, index) => (
        <Fragment key={member.seat}>
          {member === opposite && "–"}
          <span>
            {member !== opposite && <PawnIcon {...member} />}
            {wins[index]}
            {member === opposite && <PawnIcon {...member} />}
          </span>
        </Fragment>
      ))}
    </p>
  );
}
