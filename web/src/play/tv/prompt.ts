import { t } from "../../platform/words.ts";
import type { State } from "../../protocol.gen.ts";
import { type Member, memberAt } from "../players/members.ts";
import { waitingFor } from "../table/sitting.ts";

/** What the room is to do, once the card is face up. */
export function racePrompt({ claims, claims_closed, faced, passed }: State, members: Member[]) {
  const people = members.filter(({ bot }) => !bot).map(({ seat }) => seat);
  const placed = people.filter((seat) => claims.some((claim) => claim.seat === seat));
  if (!placed.length && !claims_closed) return t("tv.go");
  const toPlay = (claims_closed ? placed : people).filter(
    (seat) => !faced.includes(seat) && !passed.includes(seat),
  );
  return toPlay.length ? waitingFor(members, toPlay) : "";
}

/** What the room is to do between two cards. */
export function flipPrompt({ awaited, flipper, may_flip }: State, members: Member[]): string {
  if (awaited.length) return waitingFor(members, awaited);
  if (flipper === null) return "";
  const [only, ...others] = may_flip;
  if (only === undefined) return t("tv.nobody");
  return others.length
    ? t("tv.anyoneTurns")
    : t("tv.turns", { name: memberAt(members, only).name });
}
