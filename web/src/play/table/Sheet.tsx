import { number } from "../../card/numbers.ts";
import { t } from "../../platform/words.ts";
import type { Result, Round } from "../../protocol.gen.ts";
import type { Member } from "../players/members.ts";
import { ScoreSheet } from "../players/ScoreSheet.tsx";
import type { Sitting } from "./sitting.ts";

interface Props extends Sitting {
  hidden: Result[];
  onCount(result: Result, round: Round): void;
}

/** The score sheet. Each score opens its count. */
export default function Sheet({ table, state, members, hidden, onCount }: Props) {
  const cell = (index: number, { seat, name }: Member) => {
    const round = table.rounds[index];
    const result = round?.results.find((result) => result.seat === seat);
    if (!round || !result) return null;
    const untold = round.round === state.last?.round ? hidden : [];
    if (untold.some((other) => other.seat === seat)) return null;
    const top = round.results.every(({ points }) => points <= result.points);
    const score = result.line ? t("points", { n: result.points }) : t("sheet.noPawn");
    const whose = t("count.title", { name, round: round.round });
    return (
      <button
        type="button"
        class={top && !untold.length ? "top" : ""}
        aria-label={`${score} (${whose})`}
        onClick={() => onCount(result, round)}
      >
        {result.line ? number(result.points) : "–"}
      </button>
    );
  };
  return <ScoreSheet members={members} rounds={state.rounds} cell={cell} />;
}
