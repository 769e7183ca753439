import type {
  Beaten,
  Claim,
  Command,
  Face,
  Reason,
  Error as Refusal,
  State,
  Tick,
} from "../../protocol.gen.ts";

/** A pawn or a side was chosen here, and the round went on before it reached the table. */
export type Missed = "pawn_missed" | "side_missed";

// After these a move is kept, since a state will say what became of it.
const SETTLED_BY_STATE: Reason[] = ["already_claimed", "wrong_phase", "wrong_round"];

/** Moves made on this device that the table has not yet confirmed, by seat. */
export class PendingMoves {
  readonly claims = new Map<number, Claim>();
  readonly facings = new Map<number, Face>();
  readonly ticks = new Map<number, Tick>();
  readonly leaving = new Set<number>();
  /** Claims that someone else was quicker to make. */
  readonly beaten = new Map<number, Beaten>();

  /** Whether the command is one to keep until it is confirmed. */
  keep(command: Command): boolean {
    if (command.type === "claim") this.claims.set(command.seat, command);
    else if (command.type === "face") this.facings.set(command.seat, command);
    else if (command.type === "tick") this.ticks.set(command.seat, command);
    else if (command.type === "leave") this.leaving.add(command.seat);
    else return false;
    return true;
  }

  /** In the order in which to send them again. */
  all(): Command[] {
    const leaves = [...this.leaving].map((seat): Command => ({ type: "leave", seat }));
    return [...this.claims.values(), ...this.ticks.values(), ...this.facings.values(), ...leaves];
  }

  /** Whether a claim wins among this device's own. If not, it is beaten without asking the table. */
  contest({ seat, line, elapsed_ms }: Claim): boolean {
    const first = [...this.claims.values()].find(
      (other) => other.line === line && other.elapsed_ms < elapsed_ms,
    );
    this.beaten.delete(seat);
    if (!first) return true;
    this.beaten.set(seat, { line, by: first.seat, margin_ms: elapsed_ms - first.elapsed_ms });
    return false;
  }

  /** Lets go of the moves that the state shows, or that came too late, and says if any did. */
  settle(state: State, before: State | undefined): Missed | undefined {
    const { phase, round, last, claims, faced, passed, claims_closed } = state;
    const isOver = (move: { round: number }) => phase !== "racing" || move.round !== round;
    const result = (move: Claim | Face) =>
      last?.round === move.round ? last.results.find(({ seat }) => seat === move.seat) : undefined;
    let missed: Missed | undefined;
    for (const [seat, claim] of this.claims) {
      const placed = isOver(claim)
        ? result(claim)?.line !== null
        : claims.some((other) => other.seat === seat);
      const tooLate = isOver(claim) || claims_closed || passed.includes(seat);
      if (placed || tooLate) this.claims.delete(seat);
      if (!placed && tooLate) missed = "pawn_missed";
    }
    for (const [seat, face] of this.facings) {
      if (isOver(face) || faced.includes(seat)) this.facings.delete(seat);
      if (result(face)?.by_lot) missed = "side_missed";
    }
    for (const [seat, tick] of this.ticks) if (isOver(tick)) this.ticks.delete(seat);
    if (!before || isOver(before)) this.beaten.clear();
    for (const { seat } of claims) this.beaten.delete(seat);
    return missed;
  }

  /** Lets go of a move that was refused. May give a claim to send again. */
  refused({ code, command, seat, beaten }: Refusal): Claim | undefined {
    if (seat === null || code === "storage_failed") return;
    if (command === "leave") this.leaving.delete(seat);
    if (beaten) {
      const claim = this.claims.get(seat);
      // The beaten claim was another tab's, and this one was refused while it was held.
      if (claim && claim.line !== beaten.line) return claim;
      this.claims.delete(seat);
      this.beaten.set(seat, beaten);
    } else if (!SETTLED_BY_STATE.includes(code)) {
      if (command === "claim") this.claims.delete(seat);
      if (command === "face") this.facings.delete(seat);
    }
  }
}
