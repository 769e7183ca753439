import { useMemo } from "preact/hooks";
import { PawnIcon } from "../../card/Pawn.tsx";
import { useVariant } from "../../card/variant.ts";
import { seconds, t } from "../../platform/words.ts";
import type { Round } from "../../protocol.gen.ts";
import type { Member } from "../players/members.ts";
import { withPlaces } from "./places.ts";
import { choosePrides, type Pride } from "./prides.ts";
import "./prides.css";

interface Props {
  members: Member[];
  /** All of the game's. Until they are known, the list only keeps its room. */
  rounds: Round[] | undefined;
}

const inWords = ({ kind, n }: Pride) =>
  t(`pride.${kind}`, { n, time: seconds(n), points: t("points", { n }) });

/** One true thing about each player whose game it was, the winners first. It is sized in `em`. */
export function Prides({ members, rounds }: Props) {
  const { lines } = useVariant();
  const placed = withPlaces(members);
  const prides = useMemo(
    () => (rounds?.length ? choosePrides(placed, rounds, lines) : []),
    [rounds?.length],
  );
  return (
    <ul class="prides" aria-label={t("pride.title")}>
      {placed.map((member, index) => {
        if (member.missed) return null;
        const pride = prides[index];
        return (
          <li key={member.seat} data-pride={pride?.kind} style={{ "--index": index }}>
            <PawnIcon {...member} />
            <p>
              <bdi translate={false}>{member.name}</bdi> <b>{pride && inWords(pride)}</b>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
