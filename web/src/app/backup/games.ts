// Games, into a saved file and out of one.

import * as v from "valibot";
import { type ApiError, backend } from "../../backend/backend.ts";
import { refreshGame } from "../../backend/games.ts";
import { allTables, changeTable, type KeptTable, restoreList } from "../../backend/local/tables.ts";
import {
  allGames,
  amendGame,
  listedGames,
  listGames,
  type SavedGame,
  savedGameSchema,
} from "../../backend/savedGames.ts";
import { newSecret } from "../../backend/seats.ts";
import { playableDecks } from "../../decks/ownDecks.ts";
import { CODE_LETTERS } from "../../facts.gen.ts";
import { crc32 } from "../../platform/crc32.ts";
import { isLocal } from "../../platform/edition.ts";
import { helpMark } from "../../play/players/help.ts";
import { isPronoun } from "../../play/players/names.ts";
import { sitterAt } from "../../play/players/people.ts";
import { resultId } from "../../play/results/results.ts";
import type { Record } from "../../protocol.gen.ts";
import { cardSchema, countSchema, facingSchema, lineSchema } from "../../rules/schemas.ts";
import { juniorMark } from "../../rules/variant.ts";

/** Only Python can judge events, so any change to them is found by this. */
export const checksumOf = (events: string[]) => crc32(events.join("\n"));

const peopleIn = ({ players }: Record) => players.filter(({ bot }) => !bot);

const result = v.looseObject({
  seat: countSchema,
  line: v.nullable(lineSchema),
  facing: v.nullable(facingSchema),
  points: v.number(),
});
/** The parts that the page reads. Python checks the whole when the game is opened. */
const record = v.looseObject({
  settings: v.looseObject({ rounds: countSchema, deck: v.string() }),
  players: v.array(v.looseObject({ seat: countSchema, name: v.string(), total: v.number() })),
  rounds: v.array(v.looseObject({ card: cardSchema, results: v.array(result) })),
  winners: v.array(countSchema),
}) as v.GenericSchema<unknown, unknown> as v.GenericSchema<unknown, Record>;

const code = v.pipe(v.string(), v.regex(/^L[0-9A-Z]{7}$/));

/** A table as a browser keeps it, with its entry in the list of games. */
export const gameSchema = v.pipe(
  v.object({
    ...v.omit(savedGameSchema, ["alias"]).entries,
    code,
    forkOf: v.optional(code),
    record: v.optional(record),
    events: v.array(v.string()),
    checksum: v.string(),
  }),
  v.check(({ events, checksum }) => checksum === checksumOf(events)),
  v.check(({ events, record, tokens }) =>
    Boolean(events.length || (record && new Set(tokens).size === peopleIn(record).length)),
  ),
);
type Game = v.InferOutput<typeof gameSchema>;

function newCode(): string {
  const lots = crypto.getRandomValues(new Uint32Array(7));
  return `L${Array.from(lots, (n) => CODE_LETTERS[n % CODE_LETTERS.length]).join("")}`;
}

/** Every game in the list, and how many of them could not be had. */
export async function gatherGames() {
  await restoreList();
  const tables = new Map((await allTables()).map((table) => [table.code, table]));
  const gathered = { games: [] as Game[], unfetched: 0, unread: 0 };
  let serverIsAway = false;
  for (const listed of listedGames(await allGames())) {
    let found: object | undefined;
    if (isLocal(listed.code)) {
      const table = tables.get(listed.code);
      found = table && { ...listed, ...table, checksum: checksumOf(table.events) };
    } else if (!serverIsAway) {
      try {
        found = fromServer(listed, await backend.record(listed.code));
      } catch (error) {
        // Or each game would wait in turn for a server that does not answer.
        serverIsAway = (error as ApiError).code === "offline";
      }
    }
    const game = v.safeParse(gameSchema, found);
    if (game.success) gathered.games.push(game.output);
    else gathered[isLocal(listed.code) ? "unread" : "unfetched"]++;
  }
  return gathered;
}

/** Neither the table's code nor its tokens leave this browser. */
function fromServer(game: SavedGame, record: Record): Game {
  const { code, alias = newCode(), playedAt } = game;
  const seats = peopleIn(record).map((player) => ({ player, token: newSecret() }));
  // A name finds its profile wherever the file is loaded, but "Me" could be anyone.
  const nameless = seats.flatMap(({ player, token }) => {
    const sitter = isPronoun(player.name) && sitterAt(game, player.seat);
    return sitter ? [[token, sitter] as const] : [];
  });
  amendGame(code, { alias });
  const [played, { rounds }] = [record.rounds.length, record.settings];
  const unfinished = played ? "playing" : "lobby";
  return {
    code: alias,
    names: record.players.map(({ name }) => name),
    seats: record.players.map(({ seat }) => seat),
    phase: played === rounds ? "over" : unfinished,
    round: Math.min(played + 1, rounds),
    rounds,
    ...juniorMark(record.settings),
    ...helpMark(record.players),
    playedAt,
    opened: true,
    tokens: seats.map(({ token }) => token),
    ...(nameless.length > 0 && { sitters: Object.fromEntries(nameless) }),
    record,
    events: [],
    checksum: checksumOf([]),
  };
}

/** What has been played in one copy of a game. */
type Copy = Pick<KeptTable, "events" | "record">;

const startsWith = (all: string[], start: string[]) => start.every((item, n) => item === all[n]);

/** A text for each scored round. Only Python reads events, and a failure gives undefined. */
async function scoredRounds({ events, record }: Copy): Promise<string[] | undefined> {
  const played = events.length ? await backend.recordOf(events).catch(() => undefined) : record;
  return played?.rounds.map((round) => resultId([round]));
}

/** Whether the file's copy has all of the one here and more, nothing new, or went another way. */
async function compare(file: Copy, here: Copy): Promise<"further" | "known" | "fork"> {
  if (file.events.length && here.events.length) {
    if (startsWith(here.events, file.events)) return "known";
    if (startsWith(file.events, here.events)) return "further";
  }
  // A copy that was opened as a record has events too, and still has all of that record.
  if (
    !file.events.length &&
    here.record &&
    (await compareRounds(file, { ...here, events: [] })) === "known"
  ) {
    return "known";
  }
  return compareRounds(file, here);
}

async function compareRounds(file: Copy, here: Copy): ReturnType<typeof compare> {
  const [inFile, ours] = [await scoredRounds(file), await scoredRounds(here)];
  if (!inFile || !ours) return "fork";
  if (startsWith(ours, inFile)) return "known";
  return startsWith(inFile, ours) ? "further" : "fork";
}

const firstCode = ({ code, forkOf }: Game | KeptTable) => forkOf ?? code;

/** Whether this is the record of a game that this browser can still open on its server. */
async function isOnServer(game: Game, original: SavedGame | undefined): Promise<boolean> {
  if (!original) return false;
  if (game.events.length && (await compareRounds(game, { ...game, events: [] })) !== "known")
    return false;
  return (await refreshGame(original)) !== "gone";
}

const needsOwnDeck = ({ record, events, phase }: Game) =>
  record?.settings.deck === "custom" && !events.length && phase !== "over";

/** A record keeps its deck secret. The deck here that has all of the cards played must be it. */
function deckOf({ rounds, settings }: Record): string[] | undefined {
  const fits = (cards: string[]) =>
    cards.length >= settings.rounds && rounds.every(({ card }) => cards.includes(card));
  return rounds.length ? playableDecks().find(({ cards }) => fits(cards))?.cards : undefined;
}

/**
 * Of two copies of one game, the one that is further on stays. If they have a round that was
 * scored differently, both stay. Counts the games that are new here, that went further, and that
 * will go on with classic cards for want of their own deck.
 */
export async function addGames(games: Game[]) {
  await restoreList();
  const byAlias = new Map(listedGames(await allGames()).map((game) => [game.alias, game]));
  const copiesOf = new Map<string, KeptTable[]>();
  const note = (table: KeptTable) =>
    copiesOf.set(firstCode(table), [table, ...(copiesOf.get(firstCode(table)) ?? [])]);
  (await allTables()).forEach(note);
  const added = { games: 0, further: 0, deckless: 0 };
  const entries: SavedGame[] = [];
  for (const game of games) {
    if (await isOnServer(game, byAlias.get(game.code))) continue;
    const copies = copiesOf.get(firstCode(game)) ?? [];
    const verdicts = await Promise.all(copies.map((copy) => compare(game, copy)));
    if (verdicts.includes("known")) continue;
    const behind = copies[verdicts.indexOf("further")];
    const isTaken = copies.some(({ code }) => code === game.code);
    const written = await keepGame(game, behind?.code ?? (isTaken ? newCode() : game.code), behind);
    if (!written?.listed) continue;
    note(written);
    entries.push(written.listed);
    added[behind ? "further" : "games"]++;
    if (needsOwnDeck(game) && !written.deck) added.deckless++;
  }
  await listGames(entries);
  return added;
}

function keepGame(game: Game, code: string, replaced?: KeptTable) {
  const { events, record, checksum, forkOf, ...entry } = game;
  const isOverAsRecord = record && !events.length && game.phase === "over";
  const table = {
    code,
    events,
    record,
    deck: record && needsOwnDeck(game) ? deckOf(record) : undefined,
    listed: { ...entry, code, ...(isOverAsRecord && { result: resultId(record.rounds) }) },
    forkOf: code === game.code ? forkOf : firstCode(game),
  };
  // Another tab may have played on since the tables were read. The new epoch stops that tab.
  return changeTable(code, (kept) =>
    kept?.events.length === replaced?.events.length
      ? { ...table, epoch: (kept?.epoch ?? 0) + 1 }
      : undefined,
  );
}
