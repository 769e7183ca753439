import { t } from "../../platform/words.ts";
import type { State } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { useHasCome } from "../../ui/hooks.ts";
import { useChangedAt } from "../../ui/useChangedAt.ts";
import { fewNames, type Sitting } from "./sitting.ts";

export const IDLE_MS = 15_000;
const IDLE_AGAIN_MS = 5000;
// The server's wait, after which it lets anyone go on: the host may be the idle one.
const ANYONE_MS = 45_000;

/** The people whom the table is waiting for, with no time limit to end the wait. */
function holdingUp(state: State): number[] {
  const { phase, claims, faced, passed, may_flip, players, settings } = state;
  if (settings.patience_ms !== null) return [];
  if (phase === "waiting") return may_flip;
  const people = players.filter(({ bot }) => !bot).map(({ seat }) => seat);
  return claims.length ? people.filter((seat) => ![...faced, ...passed].includes(seat)) : [];
}

/** Offers to stop waiting for people on other devices. While `busy`, nobody counts as idle. */
export function useGoOn({ table, state, members }: Sitting, busy: boolean) {
  const { round, seq, awaited, last } = state;
  const seats = awaited.length ? awaited : holdingUp(state);
  const idleBefore = seats.every((seat) =>
    last?.results.some((result) => result.seat === seat && (!result.line || result.by_lot)),
  );
  const patience = idleBefore ? IDLE_AGAIN_MS : IDLE_MS;
  const forHost = awaited.length ? 0 : patience;
  const since = useChangedAt(seq, busy);
  const due = useHasCome(since + (table.hosting ? forHost : ANYONE_MS));
  const [seat] = table.seats;
  const elsewhere = seats.length > 0 && !seats.some((other) => table.seats.includes(other));
  if (busy || !due || !elsewhere || seat === undefined) return undefined;
  return (
    <Button key="go on" onClick={() => table.send({ type: "go_on", seat, round, seq })}>
      {t(awaited.length ? "flip.without" : "race.pass", { names: fewNames(members, seats) })}
    </Button>
  );
}
