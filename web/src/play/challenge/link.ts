// A challenge in an address. docs/programmers/formats.md gives the format: a link must open in
// every later release. It holds no points, which are counted again from the cards.

import {
  BadLink,
  type Fault,
  largest,
  packBytes,
  packCard,
  packLink,
  packNumber,
  type Reader,
  unpackLink,
} from "../../platform/packing.ts";
import { isGoodName } from "../../profile/nickname.ts";
import { LINES, viewsOf } from "../../rules/mirror.ts";
import { variantOf } from "../../rules/variant.ts";
import type { Challenge, Move, Run } from "./challenge.ts";

const VERSION = "1";
const DECKS = ["classic", "easy", "standard", "expert", "custom", "junior"] as const;
const VIEWS = LINES.flatMap(viewsOf);
// In the format's own order, which no later choice of pawns may change.
const COLOURS = ["brown", "grey", "pink", "purple", "turquoise", "white"] as const;
const SHAPES = ["bear", "cat", "classic", "ghost", "rabbit", "rocket"] as const;
const PAWNS = COLOURS.flatMap((colour) => SHAPES.map((shape) => ({ colour, shape })));
const MOST_ROUNDS = 30;
const MOST_RUNS = 2;
const TIME_WIDTH = 4;
/** About four hours. A longer time is written as this. */
export const LONGEST_MS = largest(TIME_WIDTH) - 1;
/** Room for a nickname of 24 of the longest emoji. */
const MOST_NAME_BYTES = 900;

function packMove(move: Move): string {
  if (!move) return packNumber(0, 1 + TIME_WIDTH);
  const view = VIEWS.findIndex(({ line, facing }) => line === move.line && facing === move.facing);
  const time = move.reaction_ms === null ? 0 : Math.min(move.reaction_ms, LONGEST_MS) + 1;
  return packNumber(1 + view + (move.by_lot ? VIEWS.length : 0), 1) + packNumber(time, TIME_WIDTH);
}

function readMove(from: Reader): Move {
  const choice = from.number(1, 2 * VIEWS.length) - 1;
  const time = from.number(TIME_WIDTH);
  const view = VIEWS[choice % VIEWS.length];
  if (!view) return null;
  return { ...view, reaction_ms: time ? time - 1 : null, by_lot: choice >= VIEWS.length };
}

/** A name that no table would seat is left out, rather than keep anyone from playing. */
const allowed = (name: string) => (isGoodName(name) ? name.trim() : "");

function packRun({ name, pawn, moves }: Run): string {
  const style = PAWNS.findIndex(
    ({ colour, shape }) => colour === pawn?.colour && shape === pawn.shape,
  );
  const all = new TextEncoder().encode(allowed(name));
  const bytes = all.length > MOST_NAME_BYTES ? new Uint8Array() : all;
  return [
    ...moves.map(packMove),
    packNumber(style + 1, 1),
    packNumber(bytes.length, 2),
    packBytes(bytes),
  ].join("");
}

/** What follows `#challenge/`. Every run must be whole. */
export const pack = ({ deck, cards, runs }: Challenge) =>
  packLink(VERSION, [
    packNumber(DECKS.indexOf(deck), 1),
    packNumber(cards.length, 1),
    packNumber(runs.length, 1),
    ...cards.map(packCard),
    ...runs.map(packRun),
  ]);

function read(from: Reader): Challenge {
  const deck = DECKS[from.number(1)];
  const [rounds, players] = [from.number(1), from.number(1)];
  if (!deck || !rounds) throw new BadLink();
  if (rounds > MOST_ROUNDS || players > MOST_RUNS) throw new BadLink("oversized");
  const cards = Array.from({ length: rounds }, () => from.card());
  const runs = Array.from({ length: players }, () => ({
    moves: cards.map(() => readMove(from)),
    pawn: PAWNS[from.number(1) - 1] ?? null,
    name: allowed(from.text(from.number(2, MOST_NAME_BYTES))),
  }));
  const { lines } = variantOf({ deck });
  const isOutOfPlay = (move: Move) => move && !lines.includes(move.line);
  if (runs.some(({ moves }) => moves.some(isOutOfPlay))) throw new BadLink();
  return { deck, cards, runs };
}

export const unpack = (packed: string): Challenge | Fault => unpackLink(packed, VERSION, read);

/** The screen that opens a challenge. */
export const screenOf = (challenge: Challenge) => `#challenge/${pack(challenge)}`;
