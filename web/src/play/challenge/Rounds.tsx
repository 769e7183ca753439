import { number } from "../../card/numbers.ts";
import { seconds, t } from "../../platform/words.ts";
import type { Result, Round } from "../../protocol.gen.ts";
import type { Member } from "../players/members.ts";
import { ScoreSheet } from "../players/ScoreSheet.tsx";

interface Props {
  members: Member[];
  rounds: Round[];
  /** Makes each score a button. */
  onOpen?(round: Round): void;
}

/** The score sheet, with each pawn's time. */
export function Rounds({ members, rounds, onOpen }: Props) {
  const cell = (index: number, { seat, name }: Member) => {
    const round = rounds[index] as Round;
    const { line, points, reaction_ms } = round.results.find((r) => r.seat === seat) as Result;
    const ahead = round.results.some((other) => other.points < points);
    const time = reaction_ms === null ? "" : seconds(reaction_ms);
    const content = (
      <>
        <b class={ahead ? "ahead" : ""}>{line ? number(points) : "–"}</b> <small>{time}</small>
        {!line && <span class="unseen">{t("sheet.noPawn")}</span>}
      </>
    );
    if (!onOpen) return <span class="played">{content}</span>;
    const whose = t("count.title", { name, round: round.round });
    return (
      <button type="button" class="played" onClick={() => onOpen(round)}>
        {content}
        <span class="unseen">{` (${whose})`}</span>
      </button>
    );
  };
  return <ScoreSheet class="timed" members={members} rounds={rounds.length} cell={cell} />;
}
