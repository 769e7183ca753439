import { pawnColours, styleOf } from "../../card/Pawn.tsx";
import { t } from "../../platform/words.ts";
import type { PawnStyle } from "../../protocol.gen.ts";
import { asMembers, type Member } from "../players/members.ts";
import { type Challenge, roundsOf, totalOf } from "./challenge.ts";

/** The challenger keeps a colour that both have chosen. */
function pawnAt({ runs }: Challenge, seat: number): PawnStyle {
  const [first, own] = [0, seat].map((seat) => styleOf({ seat, pawn: runs[seat]?.pawn })) as [
    PawnStyle,
    PawnStyle,
  ];
  if (!seat || own.colour !== first.colour) return own;
  const usual = pawnColours({ seat: 1 }).name;
  return { ...own, colour: usual === first.colour ? pawnColours({ seat: 0 }).name : usual };
}

/** Until the podium, the challenger's pawn is a ghost of its own colour. */
export const asGhost = (member: Member): Member => ({
  ...member,
  pawn: { ...styleOf(member), shape: "ghost" },
});

/** Each run's player, with their total over `rounds`. `you` is the seat of whoever plays here. */
export function membersOf(
  challenge: Challenge,
  you?: number,
  rounds = roundsOf(challenge),
): Member[] {
  return asMembers(
    challenge.runs.map(({ name }, seat) => ({
      seat,
      pawn: pawnAt(challenge, seat),
      name: name || (seat === you ? t("name.me") : t("name.player", { n: seat + 1 })),
      bot: null,
      connected: true,
      total: totalOf(rounds, seat),
      starting_points: 0,
    })),
  );
}
