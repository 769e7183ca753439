// A backup as a file. Files of version 1 must load in every later release.

import type { SavedGame } from "../../backend/savedGames.ts";
import { isCard, LONGEST_NAME, MOST_CARDS } from "../../decks/deck.ts";
import type { OwnDeck } from "../../decks/ownDecks.ts";
import type { FirstAnswer, Work } from "../../learn/sets/work.ts";
import { FORMAT, isBackup } from "../../platform/backupFormat.ts";
import { crc32 } from "../../platform/crc32.ts";
import { LEVELS, type Preferences } from "../../platform/preferences.ts";
import type { Attempt } from "../../play/challenge/attempts.ts";
import type { Move } from "../../play/challenge/challenge.ts";
import type { GameResult, Showing } from "../../play/results/saved.ts";
import { RIVALS } from "../../play/rivals/ladder.ts";
import type { Child } from "../../profile/children.ts";
import type {
  Item,
  PawnStyle,
  Player,
  Record,
  Result,
  Round,
  Settings,
} from "../../protocol.gen.ts";
import { COLOURS } from "../../rules/card.ts";
import { KINDS } from "../../rules/marking.ts";
import { facings, LINES, type View } from "../../rules/mirror.ts";
import { count } from "../../rules/score.ts";
import {
  fields,
  flag,
  keyed,
  list,
  oneOf,
  optional,
  orNull,
  type Shape,
  text,
  WrongValue,
  where,
  whole,
} from "./shape.ts";

const VERSION = 1;
export const MOST_MEGABYTES = 20;

/** A table as a browser keeps it, with its entry in the list of games. */
export interface Game extends Omit<SavedGame, "alias" | "result"> {
  events: string[];
  /** Only Python can judge events, so any change to them is found by this. */
  checksum: string;
  record?: Record;
  forkOf?: string;
}

export const checksumOf = (events: string[]) => crc32(events.join("\n"));

const MOST_SEATS = 6;
const MOST_ROUNDS = 30;
const DECKS = ["classic", "easy", "standard", "expert"] as const;

const code = where(text(8), (code) => /^L[0-9A-Z]{7}$/.test(code));
const card = where(text(29), isCard);
// A name's 24 characters may each be many code points.
const name = text(400);
const seat = whole(0, MOST_SEATS - 1);
const rounds = whole(1, MOST_ROUNDS);
const points = whole(-9999, 9999);
// The last instant that a `Date` can hold.
const instant = whole(0, 8.64e15);
const line = oneOf(LINES);
const facing = oneOf(LINES.flatMap(facings));
const isView = ({ line, facing }: View) => facings(line).includes(facing);
const seatsOf = (all: { seat: number }[]) => all.map(({ seat }) => seat).sort();

const pawn = fields<PawnStyle>({
  colour: oneOf(["purple", "pink", "turquoise", "white", "brown", "grey"]),
  shape: oneOf(["classic", "cat", "rabbit", "bear", "ghost", "rocket"]),
});

const result = fields<Result>({
  seat,
  line: orNull(line),
  facing: orNull(facing),
  points,
  reaction_ms: orNull(whole(0)),
  by_lot: flag,
});

const round = where(
  fields<Round>({ round: rounds, card, results: list(result) }),
  ({ card, results }) =>
    results.every(({ line, facing, points }) =>
      line && facing
        ? isView({ line, facing }) && points === count(card, { line, facing }).points
        : !line && !facing && !points,
    ),
);

const record = where(
  fields<Record>({
    version: oneOf([1]),
    phase: optional(orNull(oneOf(["lobby", "waiting", "countdown", "racing", "over"]))),
    settings: fields<Settings>({
      rounds,
      seats: whole(2, MOST_SEATS),
      deck: oneOf([...DECKS, "custom"]),
      countdown_ms: whole(0),
      patience_ms: orNull(whole(1)),
    }),
    players: list(
      fields<Player>({
        seat,
        name,
        bot: orNull(oneOf(LEVELS)),
        missed: optional(flag),
        rival: optional(orNull(oneOf(RIVALS))),
        connected: flag,
        total: points,
        starting_points: whole(0, 999),
        pawn: optional(orNull(pawn)),
      }),
    ),
    rounds: list(round),
    winners: list(seat, MOST_SEATS),
  }),
  ({ settings, players, rounds }) =>
    new Set(seatsOf(players)).size === players.length &&
    rounds.length <= (players.length > 1 ? settings.rounds : 0) &&
    rounds.every(
      ({ round, results }, n) => round === n + 1 && `${seatsOf(results)}` === `${seatsOf(players)}`,
    ),
);

export const peopleIn = ({ players }: Record) => players.filter(({ bot }) => !bot);

export const game = where(
  fields<Game>({
    code,
    forkOf: optional(code),
    names: where(list(name, MOST_SEATS), ({ length }) => length > 0),
    phase: oneOf(["lobby", "playing", "over"]),
    round: rounds,
    rounds,
    playedAt: instant,
    opened: optional(flag),
    tokens: list(text(200), 100),
    record: optional(record),
    events: list(text(100_000)),
    checksum: text(8),
  }),
  ({ events, checksum, record, tokens }) =>
    checksum === checksumOf(events) &&
    (events.length > 0 || (!!record && new Set(tokens).size === peopleIn(record).length)),
);

export const deck = fields<OwnDeck>({
  id: where(text(64), (id) => /^[\w-]+$/.test(id)),
  // Each of a name's characters may be a surrogate pair.
  name: text(2 * LONGEST_NAME),
  cards: where(list(card, MOST_CARDS), ({ length }) => length > 0),
  received: optional(flag),
});

const date = where(text(10), (date) => new Date(date).toJSON()?.slice(0, 10) === date);
const day = where(
  fields({
    tries: list(where(fields<View>({ line, facing }), isView), 3),
    solved: flag,
    late: optional(flag),
  }),
  ({ tries, solved }) => tries.length > 0 || !solved,
);

const roundsFromZero = list(whole(0, MOST_ROUNDS - 1), MOST_ROUNDS);
const gameResult = where(
  fields<GameResult>({
    id: where(text(8), (id) => /^[0-9a-f]+$/.test(id)),
    playedAt: instant,
    seats: whole(2, MOST_SEATS),
    cards: list(card, MOST_ROUNDS),
    best: list(points),
    players: list(
      fields<Showing>({
        name,
        place: whole(1, MOST_SEATS),
        total: points,
        points: list(points),
        mistakes: roundsFromZero,
        mastered: roundsFromZero,
      }),
      MOST_SEATS,
    ),
  }),
  ({ cards, best, players }) =>
    best.length === cards.length &&
    players.length > 0 &&
    players.every(({ points }) => points.length === cards.length),
);

const move = where(
  fields<NonNullable<Move>>({ line, facing, reaction_ms: orNull(whole(0)), by_lot: flag }),
  isView,
);
const attempt = where(
  fields<Attempt>({
    link: text(8000),
    rounds,
    moves: list(orNull(move)),
    lookedMs: whole(0),
    pawn: optional(fields({ line, end: whole(0, 1) })),
  }),
  ({ moves, rounds }) => moves.length <= rounds,
);

const item = fields<Item>({
  line: optional(line),
  facing: optional(facing),
  x: optional(whole(0, 6)),
  y: optional(whole(0, 6)),
  colour: optional(oneOf(COLOURS)),
});
const work = fields<Work>({
  link: where(text(8000), (link) => /^\w+$/.test(link)),
  answers: list(fields<FirstAnswer>({ answer: list(item, 49), hinted: optional(flag) }), 62),
  answeredAt: instant,
});

const puzzleNumber = where(text(4), (number) => /^\d+$/.test(number));

/** Progress and preferences, by the name that each is stored under. */
export const VALUES = {
  "practice.daily": fields({ days: keyed(date, day) }),
  "practice.course": fields({
    stars: keyed(puzzleNumber, whole(1, 3)),
    last: whole(0),
    lost: optional(keyed(puzzleNumber, whole(1, 2))),
  }),
  "practice.endless": fields({ level: whole(1, 5), solved: keyed(oneOf(KINDS), whole(0)) }),
  "practice.line": fields({ rung: whole(0, 25), run: whole(0), solved: whole(0) }),
  "practice.sprint": fields({ best: whole(0) }),
  "practice.image": fields({ stars: list(whole(0, 3), 6) }),
  rivals: fields({ beaten: list(oneOf(RIVALS), RIVALS.length) }),
  preferences: fields<Partial<Preferences>>({
    language: optional(orNull(text(35))),
    muted: optional(flag),
    flat: optional(orNull(flag)),
    oneByOne: optional(flag),
    sawExample: optional(flag),
    offeredTutorial: optional(flag),
    names: optional(list(name, MOST_SEATS)),
    pawns: optional(list(pawn, MOST_SEATS)),
    ladder: optional(flag),
    bots: optional(list(oneOf(LEVELS), MOST_SEATS - 1)),
    deck: optional(oneOf(DECKS)),
    rounds: optional(rounds),
    withPeople: optional(orNull(fields({ deck: oneOf(DECKS), rounds }))),
  }),
  results: fields({ list: list(gameResult) }),
  print: fields({ paper: oneOf(["a4", "letter"]) }),
  sets: fields({ list: list(work) }),
  challenges: fields({ list: list(attempt) }),
  freshCards: fields({ level: oneOf(["easy", "standard", "expert"]) }),
};

export type Name = keyof typeof VALUES;
export type Values = { [N in Name]: ReturnType<(typeof VALUES)[N]> };
export const NAMES = Object.keys(VALUES) as Name[];

/** The first child's values are among the file's own, where earlier releases find them. */
export interface SavedChild extends Child {
  values: Partial<Values>;
}

export interface Backup {
  games: Game[];
  decks: OwnDeck[];
  values: Partial<Values>;
  children?: SavedChild[];
}

const values = fields<object>(
  Object.fromEntries(NAMES.map((name) => [name, optional(VALUES[name] as Shape<object>)])),
);

export const child = fields<SavedChild>({
  id: where(text(64), (id) => /^\w*$/.test(id)),
  name,
  first: optional(flag),
  values,
});

const backup = fields<Backup>({
  games: list(game),
  decks: list(deck),
  values,
  children: optional(list(child, 1000)),
});

type Fault = "unreadable" | "empty" | "tooLarge" | "other" | "cut" | "newer" | "wrongValue";

export class BadFile extends Error {
  readonly fault: Fault;
  /** Of a wrong value. */
  readonly path: string;

  constructor(fault: Fault, path = "") {
    super(`${fault} ${path}`);
    this.fault = fault;
    this.path = path;
  }
}

export const isTooLarge = (file: Blob) => file.size > MOST_MEGABYTES * 1e6;

export const toFile = (backup: Backup) =>
  new Blob([JSON.stringify({ format: FORMAT, version: VERSION, ...backup })], {
    type: "application/json",
  });

/** Checks all of the file. Throws only a `BadFile`. */
export async function fromFile(file: Blob): Promise<Backup> {
  if (isTooLarge(file)) throw new BadFile("tooLarge");
  const content = parsed(await textOf(file));
  if (content?.format !== FORMAT) throw new BadFile("other");
  try {
    if (whole(1)(content.version, "version") > VERSION) throw new BadFile("newer");
    return backup(content, "");
  } catch (error) {
    throw error instanceof WrongValue ? new BadFile("wrongValue", error.path) : error;
  }
}

async function textOf(file: Blob): Promise<string> {
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(new BadFile("unreadable")));
  const bytes = new Uint8Array(buffer);
  // Notepad can save as UTF-16. The decoder drops any byte order mark.
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes).trim();
}

function parsed(content: string): { format?: unknown; version?: unknown } | null {
  if (!content) throw new BadFile("empty");
  try {
    return JSON.parse(content);
  } catch {
    const isOurs = isBackup(content) || `{"format":"${FORMAT}"`.startsWith(content);
    throw new BadFile(isOurs ? "cut" : "other");
  }
}
