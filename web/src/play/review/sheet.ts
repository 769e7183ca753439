import type { Round } from "../../protocol.gen.ts";

export const pointsOf = (seat: number, rounds: Round[]) =>
  rounds.map(({ results }) => results.find((result) => result.seat === seat)?.points ?? 0);
