// Each sentence is checked again here, from the record alone and as a player would read it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withPlaces } from "../src/play/ending/places.ts";
import { allPrides, choosePrides, KINDS, type Pride } from "../src/play/ending/prides.ts";
import type { Result, Round } from "../src/protocol.gen.ts";
import { LINES, viewsOf } from "../src/rules/mirror.ts";
import { count } from "../src/rules/score.ts";
import { type Entrant, madeUpGame } from "./games.ts";

const GAMES = Array.from({ length: 250 }, (_, seed) => madeUpGame(seed + 1));

const add = (values: number[]) => values.reduce((a, b) => a + b, 0);
const worths = new Map<string, number>();
function worth(card: string, line: (typeof LINES)[number]): number {
  const key = `${card} ${line}`;
  const sides = () => viewsOf(line).map((view) => count(card, view).points);
  if (!worths.has(key)) worths.set(key, Math.max(...sides()));
  return worths.get(key) as number;
}
const bestOn = (card: string, lines = LINES) => Math.max(...lines.map((line) => worth(card, line)));

function isTrue({ kind, n }: Pride, me: Entrant, players: Entrant[], rounds: Round[]): boolean {
  const others = players.filter((other) => other !== me);
  const move = (who: Entrant, { results }: Round) =>
    results.find(({ seat }) => seat === who.seat) as Result;
  const scores = (who: Entrant) => rounds.map((round) => move(who, round).points);
  const howOften = (who: Entrant, holds: (move: Result, round: Round) => unknown) =>
    rounds.filter((round) => holds(move(who, round), round)).length;
  const after = (who: Entrant, round: number) =>
    who.starting_points + add(scores(who).slice(0, round));
  const behind = (who: Entrant, round: number) =>
    Math.max(...players.map((any) => after(any, round))) - after(who, round);
  const mostOf = (figure: (who: Entrant) => number) =>
    n > 0 && figure(me) === n && others.every((other) => figure(other) < n);
  const exactly = (figure: number) => n > 0 && figure === n;
  const madeBest = ({ line, points }: Result, { card }: Round) => line && points === bestOn(card);
  const onBest = ({ line }: Result, { card }: Round) => line && worth(card, line) === bestOn(card);
  const times = (who: Entrant) => rounds.flatMap((round) => move(who, round).reaction_ms ?? []);
  const half = Math.floor(rounds.length / 2);
  const claims: Record<Pride["kind"], () => boolean> = {
    perfect: () => howOften(me, madeBest) === rounds.length,
    comeback: () =>
      mostOf((who) =>
        Math.max(...rounds.map(({ round }) => behind(who, round) - behind(who, rounds.length))),
      ),
    mostBest: () =>
      exactly(howOften(me, madeBest)) && others.every((other) => howOften(other, onBest) < n),
    quickest: () => Math.min(...times(me)) === n && others.flatMap(times).every((ms) => ms > n),
    topScore: () => mostOf((who) => Math.max(...scores(who))),
    alwaysBestFree: () =>
      rounds.every((round) => {
        const own = move(me, round);
        const taken = round.results.slice(0, round.results.indexOf(own)).map(({ line }) => line);
        const free = LINES.filter((line) => !taken.includes(line));
        return own.line && own.points === bestOn(round.card, free);
      }),
    mostFirst: () => mostOf((who) => howOften(who, (own, r) => own.line && r.results[0] === own)),
    led: () => n > 0 && others.every((other) => after(other, n) < after(me, n)),
    best: () => exactly(howOften(me, madeBest)),
    wonRounds: () =>
      exactly(
        howOften(
          me,
          ({ points }, r) => points > 0 && others.every((o) => move(o, r).points < points),
        ),
      ),
    mostGreen: () =>
      mostOf((who) =>
        add(
          rounds.map((round) => {
            const { line, facing } = move(who, round);
            return line && facing ? count(round.card, { line, facing }).green : 0;
          }),
        ),
      ),
    improved: () => exactly(add(scores(me).slice(-half)) - add(scores(me).slice(0, half))),
    streak: () =>
      n > 1 &&
      `${scores(me)
        .map(Math.sign)
        .map((s) => "-0+"[s + 1])
        .join("")}`.includes("+".repeat(n)),
    spotted: () => exactly(howOften(me, onBest)),
    bestRound: () => n > 0 && scores(me).includes(n),
    sides: () =>
      exactly(
        howOften(
          me,
          (own, { card }) => own.line && !own.by_lot && own.points === worth(card, own.line),
        ),
      ),
    pawns: () => exactly(howOften(me, ({ line }) => line)),
    noLoss: () => scores(me).every((points) => points >= 0),
  };
  return claims[kind]();
}

test("everything that could be said of a player is true, and every kind comes up", () => {
  const seen = new Set<string>();
  for (const [seed, { players, rounds }] of GAMES.entries()) {
    allPrides(players, rounds).forEach((prides, n) => {
      for (const pride of prides) {
        seen.add(pride.kind);
        const why = `game ${seed}, player ${n}: ${JSON.stringify(pride)}`;
        assert.ok(isTrue(pride, players[n] as Entrant, players, rounds), why);
      }
    });
  }
  assert.deepEqual([...seen].sort(), [...KINDS].sort());
});

test("everyone gets one of their own, and a different one whenever that can be done", () => {
  const canDiffer = ([first, ...rest]: Pride[][], used: string[] = []): boolean =>
    !first || first.some(({ kind }) => !used.includes(kind) && canDiffer(rest, [...used, kind]));
  for (const { players, rounds } of GAMES) {
    const [all, chosen] = [allPrides(players, rounds), choosePrides(players, rounds)];
    assert.equal(chosen.length, players.length);
    chosen.forEach((pride, n) => {
      assert.deepEqual(
        all[n]?.find(({ kind }) => kind === pride.kind),
        pride,
      );
    });
    assert.equal(new Set(chosen.map(({ kind }) => kind)).size === players.length, canDiffer(all));
  }
});

test("equal totals share a place, and the next is left out", () => {
  const placed = withPlaces([-2, 9, 4, 9, 4].map((total) => ({ total })));
  assert.deepEqual(
    placed.map(({ total, place }) => `${place}: ${total}`),
    ["1: 9", "1: 9", "3: 4", "3: 4", "5: -2"],
  );
});
