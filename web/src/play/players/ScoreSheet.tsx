import type { ComponentChildren } from "preact";
import { number, signed } from "../../card/numbers.ts";
import { PawnIcon } from "../../card/Pawn.tsx";
import { t } from "../../platform/words.ts";
import type { Member } from "./members.ts";
import { NarrowName } from "./NarrowName.tsx";

interface Props {
  members: Member[];
  rounds: number;
  /** `index` is the round's, from 0. */
  cell(index: number, member: Member): ComponentChildren;
  class?: string;
}

/** A column for each player, from their starting points to their total. */
export function ScoreSheet({ members, rounds, cell, class: more = "" }: Props) {
  const row = (label: string | number, content: (member: Member) => ComponentChildren) => (
    <>
      <th scope="row">{label}</th>
      {members.map((member) => (
        <td key={member.seat}>{content(member)}</td>
      ))}
    </>
  );
  return (
    <table class={`sheet ${more}`} data-count={members.length}>
      <caption class="unseen">{t("sheet.title")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("sheet.round")}</th>
          {members.map(({ seat, name, initial, pawn }) => (
            <th key={seat} scope="col">
              <PawnIcon seat={seat} initial={initial} pawn={pawn} />
              <NarrowName name={name} players={members} class="cut" />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {members.some((member) => member.starting_points) && (
          <tr class="head-start">
            {row(t("sheet.start"), (each) => signed(each.starting_points))}
          </tr>
        )}
        {Array.from({ length: rounds }, (_, index) => (
          <tr key={index} data-round={index + 1}>
            {row(index + 1, (member) => cell(index, member))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>{row(t("sheet.total"), ({ total }) => number(total))}</tr>
      </tfoot>
    </table>
  );
}
