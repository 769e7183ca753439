// Games, into a backup and out of one.

import { type ApiError, backend } from "../../backend/backend.ts";
import { refreshGame } from "../../backend/games.ts";
import { allTables, changeTable, type KeptTable } from "../../backend/local/tables.ts";
import { amendGame, listedGames, listGames, type SavedGame } from "../../backend/savedGames.ts";
import { newSecret } from "../../backend/seats.ts";
import { CODE_LETTERS } from "../../facts.gen.ts";
import { isLocal } from "../../platform/edition.ts";
import type { Record, Result } from "../../protocol.gen.ts";
import { checksumOf, type Game, game as gameShape, peopleIn } from "./format.ts";
import { ifRight } from "./shape.ts";

/** What has been played in one copy of a game. */
type Copy = Pick<KeptTable, "events" | "record">;

function newCode(): string {
  const lots = crypto.getRandomValues(new Uint32Array(7));
  return `L${Array.from(lots, (n) => CODE_LETTERS[n % CODE_LETTERS.length]).join("")}`;
}

/** Every game in the list, and how many of them could not be had. */
export async function gatherGames(): Promise<{ games: Game[]; unfetched: number; unread: number }> {
  const tables = new Map((await allTables()).map((table) => [table.code, table]));
  const gathered = { games: [] as Game[], unfetched: 0, unread: 0 };
  let serverIsAway = false;
  for (const listed of listedGames()) {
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
    const game = ifRight(gameShape, found);
    if (game) gathered.games.push(game);
    else gathered[isLocal(listed.code) ? "unread" : "unfetched"]++;
  }
  return gathered;
}

/** Neither the table's code nor its tokens leave this browser. */
function fromServer({ code, alias = newCode(), playedAt }: SavedGame, record: Record): Game {
  amendGame(code, { alias });
  const [played, { rounds }] = [record.rounds.length, record.settings];
  return {
    code: alias,
    names: record.players.map(({ name }) => name),
    phase: played === rounds ? "over" : played ? "playing" : "lobby",
    round: Math.min(played + 1, rounds),
    rounds,
    playedAt,
    opened: true,
    tokens: peopleIn(record).map(newSecret),
    record,
    events: [],
    checksum: checksumOf([]),
  };
}

/** A text for each scored round, the same whether it is read from events or from a record. */
function scoredRounds({ events, record }: Copy): string[] {
  const told = (card: string, results: Result[]) =>
    `${card} ${results.map((each) => [each.seat, each.line, each.facing, each.reaction_ms])}`;
  if (!events.length) return record?.rounds.map(({ card, results }) => told(card, results)) ?? [];
  try {
    const [opened, ...later] = events.map((event) => JSON.parse(event));
    const scored = later.filter(({ type }) => type === "scored");
    return scored.map(({ results }, n) => told(opened.cards[n], results));
  } catch {
    // A damaged table is the same only as itself.
    return events;
  }
}

const startsWith = (all: string[], start: string[]) => start.every((item, n) => item === all[n]);

/** Whether `a` has every round of `b`, and has gone on: by a round, or by moves within one. */
function isFurther(a: Copy, b: Copy): boolean {
  const [ofA, ofB] = [scoredRounds(a), scoredRounds(b)];
  if (!startsWith(ofA, ofB)) return false;
  const hasMoreMoves = b.events.length > 0 && a.events.length > b.events.length;
  return ofA.length > ofB.length || (hasMoreMoves && startsWith(a.events, b.events));
}

const firstCode = ({ code, forkOf }: Game | KeptTable) => forkOf ?? code;

/** Whether this is the record of a game that this browser can still open on its server. */
async function isOnServer(game: Game, original: SavedGame | undefined): Promise<boolean> {
  if (!original || scoredRounds(game).length > (game.record?.rounds.length ?? 0)) return false;
  return (await refreshGame(original)) !== "gone";
}

/**
 * Of two copies of one game, the one that is further on stays. If they have a round that was
 * scored differently, both stay. Gives how many games are new here, and how many went further.
 */
export async function addGames(games: Game[]): Promise<{ games: number; further: number }> {
  const before = listedGames();
  const inList = new Set(before.map(({ code }) => code));
  const tables = new Map((await allTables()).map((table) => [table.code, table]));
  const entries = new Map<string, SavedGame>();
  for (const game of games) {
    const original = before.find(({ alias }) => alias === game.code);
    if (await isOnServer(game, original)) continue;
    const { events, record, checksum, forkOf, ...entry } = game;
    const copies = [...tables.values()].filter((table) => firstCode(table) === firstCode(game));
    const behind = copies.find((table) => isFurther(game, table));
    const same = copies.find((table) => startsWith(scoredRounds(table), scoredRounds(game)));
    if (same && same !== behind) {
      // A table can outlive its entry in the list.
      if (!inList.has(same.code))
        entries.set(same.code, { ...entry, ...same.listed, code: same.code });
      continue;
    }
    const code = behind?.code ?? (tables.has(game.code) ? newCode() : game.code);
    const listed = { ...entry, code };
    const table = {
      code,
      events,
      record,
      listed,
      forkOf: code === game.code ? forkOf : firstCode(game),
    };
    // Another tab may have played on since the tables were read. The new epoch stops it.
    const written = await changeTable(code, (kept) =>
      !kept || isFurther(game, kept) ? { ...table, epoch: (kept?.epoch ?? 0) + 1 } : undefined,
    );
    if (!written) continue;
    tables.set(code, written);
    entries.set(code, listed);
  }
  if (entries.size) listGames([...entries.values()]);
  const further = [...entries.keys()].filter((code) => inList.has(code)).length;
  return { games: entries.size - further, further };
}
