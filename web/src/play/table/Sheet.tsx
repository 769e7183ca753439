import { number, signed } from "../../card/numbers.ts";
import { t } from "../../platform/words.ts";
import type { Result, Round } from "../../protocol.gen.ts";
import { memberAt } from "../players/members.ts";
import { SheetHead } from "../players/SheetHead.tsx";
import type { Sitting } from "./sitting.ts";

interface Props extends Sitting {
  hidden: Result[];
  onCount(result: Result, round: Round): void;
}

/** The score sheet. Each score opens its count. */
export default function Sheet({ table, state, members, hidden, onCount }: Props) {
  const secret = (seat: number) => hidden.find((result) => result.seat === seat);
  const cell = (round: Round | undefined, seat: number) => {
    const result = round?.results.find((result) => result.seat === seat);
    if (!round || !result || (round.round === state.last?.round && secret(seat))) return null;
    const top = round.results.every(({ points }) => points <= result.points);
    const settled = round.round !== state.last?.round || !hidden.length;
    const score = result.line ? t("points", { n: result.points }) : t("sheet.noPawn");
    const whose = t("count.title", { name: memberAt(members, seat).name, round: round.round });
    return (
      <button
        type="button"
        class={top && settled ? "top" : ""}
        aria-label={`${score} (${whose})`}
        onClick={() => onCount(result, round)}
      >
        {result.line ? number(result.points) : "–"}
      </button>
    );
  };
  return (
    <table class="sheet" data-count={members.length}>
      <caption class="unseen">{t("sheet.title")}</caption>
      <SheetHead members={members} />
      <tbody>
        {members.some((member) => member.starting_points) && (
          <tr class="head-start">
            <th scope="row">{t("sheet.start")}</th>
            {members.map(({ seat, starting_points }) => (
              <td key={seat}>{signed(starting_points)}</td>
            ))}
          </tr>
        )}
        {Array.from({ length: state.rounds }, (_, index) => (
          <tr key={index} data-round={index + 1}>
            <th scope="row">{index + 1}</th>
            {members.map(({ seat }) => (
              <td key={seat}>{cell(table.rounds[index], seat)}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("sheet.total")}</th>
          {members.map(({ seat, total }) => (
            <td key={seat}>{number(total - (secret(seat)?.points ?? 0))}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
