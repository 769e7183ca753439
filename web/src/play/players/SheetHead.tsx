import { PawnIcon } from "../../card/Pawn.tsx";
import { t } from "../../platform/words.ts";
import type { Member } from "./members.ts";

export function SheetHead({ members }: { members: Member[] }) {
  return (
    <thead>
      <tr>
        <th scope="col">{t("sheet.round")}</th>
        {members.map(({ seat, name, initial, pawn }) => (
          <th key={seat} scope="col">
            <PawnIcon seat={seat} initial={initial} pawn={pawn} />
            <bdi translate={false}>{name}</bdi>
          </th>
        ))}
      </tr>
    </thead>
  );
}
