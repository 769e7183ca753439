// One true thing for each player to be proud of, worked out from the record.

import { sum } from "../../card/steps.ts";
import type { Line, Player, Round } from "../../protocol.gen.ts";
import { count } from "../../rules/score.ts";
import { inAll, judge, type Verdict } from "../results/losses.ts";
import { pointsOf } from "./places.ts";

type Entrant = Pick<Player, "seat" | "starting_points" | "bot">;

/** The most impressive first. "Most" and "quickest" are said only of someone whom nobody equals. */
export const KINDS = [
  "perfect",
  "comeback",
  "mostBest",
  "quickest",
  "topScore",
  "alwaysBestFree",
  "mostFirst",
  "led",
  "best",
  "wonRounds",
  "mostGreen",
  "improved",
  "streak",
  "spotted",
  "bestRound",
  "sides",
  "pawns",
  "noLoss",
] as const;
type Kind = (typeof KINDS)[number];

export interface Pride {
  kind: Kind;
  /** The figure in its sentence. */
  n: number;
}

/** A smaller gain than this is only the luck of one card. */
const WORTH_SAYING = 3;

const times = <T>(all: T[], holds: (item: T, index: number) => unknown) => all.filter(holds).length;

function longestRun(scores: number[]): number {
  let [run, longest] = [0, 0];
  for (const points of scores) {
    run = points > 0 ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** What one player did, in figures. */
function figuresOf(player: Entrant, players: Entrant[], rounds: Round[], all: Verdict[][]) {
  const { seat } = player;
  const own = all.map((verdicts) => verdicts.find((each) => each.seat === seat) as Verdict);
  const placed = own.filter(({ line }) => line);
  const scores = own.map(({ points }) => points);
  const totalAfter = (round: number, player: Entrant) =>
    player.starting_points + sum(pointsOf(player.seat, rounds.slice(0, round + 1)));
  const others = players.filter((other) => other !== player);
  // After each round, how far ahead of the best of the others.
  const leads = rounds.map(
    (_, round) =>
      totalAfter(round, player) - Math.max(...others.map((other) => totalAfter(round, other))),
  );
  const behind = leads.map((lead) => Math.max(-lead, 0));
  const half = Math.floor(scores.length / 2);
  const late = sum(scores.slice(scores.length - half));
  const greens = own.map(({ line, facing }, n) =>
    line && facing ? count((rounds[n] as Round).card, { line, facing }).green : 0,
  );
  return {
    best: times(placed, ({ lost }) => !inAll(lost)),
    bestFree: times(placed, ({ lost }) => !lost.line && !lost.facing),
    spotted: times(placed, ({ lost }) => !lost.speed && !lost.line),
    sides: times(placed, ({ lost, by_lot }) => !lost.facing && !by_lot),
    pawns: placed.length,
    first: times(all, ([first]) => first?.seat === seat && first.line),
    wonRounds: times(own, ({ points }, n) =>
      all[n]?.every((other) => points > (other.seat === seat ? 0 : other.points)),
    ),
    quickest: Math.min(...placed.map(({ reaction_ms }) => reaction_ms ?? Infinity)),
    bestRound: Math.max(...scores),
    green: sum(greens),
    streak: longestRun(scores),
    caughtUp: Math.max(...behind) - (behind.at(-1) ?? 0),
    improved: half > 1 && late > 0 ? late - sum(scores.slice(0, half)) : 0,
    // A winner has better to hear than that they were once in the lead.
    lastLed: (leads.at(-1) ?? 0) < 0 ? leads.map(Math.sign).lastIndexOf(1) + 1 : 0,
  };
}

type Figures = ReturnType<typeof figuresOf>;

function pridesFrom(own: Figures, others: Figures[], rounds: number): Pride[] {
  const atLeast = (least: number, n: number) => (n >= least ? n : undefined);
  const most = (figure: keyof Figures, least: number) =>
    others.every((other) => other[figure] < own[figure]) ? atLeast(least, own[figure]) : undefined;
  const figures: Record<Kind, number | undefined> = {
    perfect: atLeast(Math.max(rounds, 2), own.best),
    comeback: most("caughtUp", WORTH_SAYING),
    mostBest: others.every(({ spotted }) => spotted < own.best) ? atLeast(2, own.best) : undefined,
    quickest: others.every(({ quickest }) => own.quickest < quickest) ? own.quickest : undefined,
    topScore: most("bestRound", 1),
    alwaysBestFree: atLeast(Math.max(rounds, 2), own.bestFree),
    mostFirst: most("first", 2),
    led: atLeast(1, own.lastLed),
    best: atLeast(1, own.best),
    wonRounds: atLeast(1, own.wonRounds),
    mostGreen: most("green", 2),
    improved: atLeast(WORTH_SAYING, own.improved),
    streak: atLeast(3, own.streak),
    spotted: atLeast(1, own.spotted),
    bestRound: atLeast(1, own.bestRound),
    sides: atLeast(1, own.sides),
    // One of these two holds for everyone, since only a pawn can cost points.
    pawns: atLeast(1, own.pawns),
    noLoss: own.pawns ? undefined : 0,
  };
  return KINDS.flatMap((kind) => {
    const n = figures[kind];
    return n === undefined ? [] : [{ kind, n }];
  });
}

/** All that can be said of each player, the most impressive first. Never nothing. */
export function allPrides(players: Entrant[], rounds: Round[], lines?: readonly Line[]): Pride[][] {
  const verdicts = rounds.map((round) => judge(round, lines));
  const all = players.map((player) => figuresOf(player, players, rounds, verdicts));
  const others = (own: Figures) => all.filter((other) => other !== own);
  return all.map((own) => pridesFrom(own, others(own), rounds.length));
}

/** Hearing the same as a neighbour is worse than any choice of different things. */
const REPEAT_COST = 100 * KINDS.length;

/** One for each player, in the same order: all different if they can be, and people's before bots'. */
export function choosePrides(
  players: Entrant[],
  rounds: Round[],
  lines?: readonly Line[],
): Pride[] {
  const choices = allPrides(players, rounds, lines);
  let best = { cost: Infinity, chosen: [] as Pride[] };
  const extend = (chosen: Pride[], cost: number) => {
    if (cost >= best.cost) return;
    const next = choices[chosen.length];
    if (!next) best = { cost, chosen };
    const weight = players[chosen.length]?.bot ? 1 : 10;
    // With as many choices as players, one is always free.
    for (const pride of next?.slice(0, players.length) ?? []) {
      const repeat = chosen.some(({ kind }) => kind === pride.kind) ? REPEAT_COST : 0;
      extend([...chosen, pride], cost + repeat + weight * KINDS.indexOf(pride.kind));
    }
  };
  extend([], 0);
  return best.chosen;
}
