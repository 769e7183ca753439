import { listOf, t } from "../../platform/words.ts";
import type { State } from "../../protocol.gen.ts";
import { type Member, memberAt } from "../players/members.ts";
import type { Table } from "./table.ts";

/** What every part of a table's screen is drawn from. */
export interface Sitting {
  table: Table;
  state: State;
  members: Member[];
}

/** Whether a seat is the only one played here, so that its player can be called "you". */
export const isYou = ({ seats }: Table, seat: number | null) =>
  seats.length === 1 && seats[0] === seat;

/** "Zoé and Al", or "4 players" where the names would not fit in a prompt. */
export const fewNames = (members: Member[], seats: number[]) =>
  seats.length > 2
    ? t("players", { n: seats.length })
    : listOf(seats.map((seat) => memberAt(members, seat).name));

export const waitingFor = (members: Member[], seats: number[]) =>
  t("race.waiting", { names: fewNames(members, seats) });

export const isBetweenRounds = ({ phase }: State) => phase === "waiting" || phase === "over";

export const isInPlay = ({ phase }: State) => phase === "countdown" || phase === "racing";
