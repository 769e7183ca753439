import "./words.ts";
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { ApiError, type Backend, type Listener, setBackend } from "../src/backend/backend.ts";
import type {
  Claim,
  Command,
  Face,
  Line,
  Message,
  Player,
  Reason,
  Record,
  Error as Refusal,
  Result,
  Round,
  State,
} from "../src/protocol.gen.ts";

const storage = new Map<string, string>();
Object.assign(globalThis, {
  addEventListener() {},
  document: { querySelector: () => ({ src: "http://miroir.test/assets/main.js" }) },
  localStorage: {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, value: string) => storage.set(key, value),
  },
});
const { listedGames, savedGame, saveGame } = await import("../src/backend/savedGames.ts");
const { Table } = await import("../src/play/table/table.ts");
const { giveUpSeats } = await import("../src/play/table/leaving.ts");
const { prospectOf } = await import("../src/play/table/rematch.ts");

const CODE = "ABCD2345";
const CARD = "R.G.Y/.B..R/G..Y./.YB../B...G";
const PLAYERS: Player[] = ["Ann", "Bo", "Cy"].map((name, seat) => ({
  seat,
  name,
  bot: null,
  connected: true,
  total: 0,
  starting_points: 0,
}));
const RACE: State = {
  type: "state",
  seq: 1,
  settings: { rounds: 3, seats: 4, deck: "easy", countdown_ms: 0, patience_ms: null },
  phase: "racing",
  round: 1,
  rounds: 3,
  host: 0,
  flipper: 0,
  may_flip: [],
  deadline_in_ms: null,
  card: CARD,
  claims: [],
  claims_closed: false,
  passed: [],
  faced: [],
  players: PLAYERS,
  watchers: 0,
  displays: 0,
  last: null,
  winners: [],
  offered_points: [],
  next: null,
  opener: 0,
  awaited: [],
  scored_ms_ago: null,
  watching_ms: 0,
  paused: false,
};
const EMPTY: Partial<State> = { phase: "lobby", players: [], host: null, opener: null };
const FACE: Face = { type: "face", seat: 0, round: 1, facing: "N" };

const claim = (seat: number, line: Line, elapsed_ms = 900): Claim => ({
  type: "claim",
  seat,
  round: 1,
  line,
  elapsed_ms,
});
const resume = (token: string) => ({ type: "resume", token });

function scored(round: number, result: Partial<Result> = {}): Round {
  const usual = {
    seat: 0,
    line: 5,
    facing: "N",
    points: 4,
    reaction_ms: 900,
    by_lot: false,
  } as const;
  return { round, card: CARD, results: [{ ...usual, ...result }] };
}

const tables: { close(): void }[] = [];
afterEach(() => {
  for (const table of tables.splice(0)) table.close();
  storage.clear();
});

/** The far end of the next table's connection, for the test to play. */
function farEnd() {
  let listener: Listener;
  let isUp = false;
  const commandsSent: Command[] = [];
  const far = {
    closed: false,
    record: (): Promise<Record> => Promise.reject(new ApiError("offline")),
    /** What has arrived since this was last asked. */
    sent: () => commandsSent.splice(0),
    say: (message: Message) => listener.received(message),
    state: (changes: Partial<State> = {}) => far.say({ ...RACE, ...changes }),
    seat: (seat: number, token: string) => far.say({ type: "joined", seat, token }),
    refuse: (code: Reason, command: string | null, more: Partial<Refusal> = {}) =>
      far.say({ type: "error", code, command, seat: null, message: "", ...more }),
    up() {
      isUp = true;
      listener.opened();
    },
    down(cause: "offline" | "blocked" = "offline") {
      isUp = false;
      listener.lost(cause);
    },
  };
  const backend: Pick<Backend, "connect" | "record"> = {
    record: () => far.record(),
    connect(_code, given) {
      listener = given;
      return {
        send(command) {
          if (isUp) commandsSent.push(command);
          return isUp;
        },
        close() {
          isUp = false;
          far.closed = true;
        },
      };
    },
  };
  setBackend(backend as Backend);
  return far;
}

function open(names: string[] = [], commands: Command[] = []) {
  const far = farEnd();
  const table = new Table(CODE, { sitters: names.map((name) => ({ name })), commands });
  tables.push(table);
  return { table, far };
}

/** The same, with a seat for each token. */
function seated(tokens = ["a"], changes: Partial<State> = {}) {
  saveGame(CODE, { tokens });
  const { table, far } = open();
  far.up();
  for (const [seat, token] of tokens.entries()) far.seat(seat, token);
  far.state(changes);
  far.sent();
  return { table, far };
}

const savedTokens = () => savedGame(CODE)?.tokens ?? [];

test("a new table is joined and started once it is seen to be empty", () => {
  const { table, far } = open(["Ann"], [{ type: "start" }]);
  const [secret = ""] = savedTokens();
  far.up();
  assert.deepEqual(far.sent(), []);
  far.state(EMPTY);
  assert.deepEqual(far.sent(), [{ type: "join", name: "Ann", secret }, { type: "start" }]);
  assert.equal(table.ready, false);
  far.seat(0, secret);
  far.state();
  assert.deepEqual([table.ready, table.seats, table.owned, far.sent()], [true, [0], true, []]);
  assert.deepEqual(savedGame(CODE)?.names, ["Ann", "Bo", "Cy"]);
});

test("after a lost `joined` the same secret is sent, and the opening is not repeated", () => {
  const { table, far } = open(["Ann"], [{ type: "add_bot", level: "easy" }]);
  far.up();
  far.state(EMPTY);
  const [join] = far.sent();
  far.down();
  far.up();
  far.state({ phase: "lobby" });
  assert.deepEqual([far.sent(), table.joining], [[join], true]);
});

test("after a lost `joined` and a reload, the secret resumes the seat", () => {
  open(["Ann"]).table.close();
  const [secret = ""] = savedTokens();
  const { far } = open();
  far.up();
  assert.deepEqual(far.sent(), [resume(secret)]);
});

test("after a reload, an opening is repeated with the same secret", () => {
  open(["Ann"], [{ type: "start" }]).table.close();
  const [secret = ""] = savedTokens();
  const { far } = open(["Ann"], [{ type: "start" }]);
  far.up();
  far.state(EMPTY);
  assert.deepEqual(far.sent(), [{ type: "join", name: "Ann", secret }, { type: "start" }]);
});

test("a refused join leaves no token, and says why", () => {
  const { table, far } = open(["Ann"], [{ type: "start" }]);
  far.up();
  far.state(EMPTY);
  far.refuse("wrong_phase", "join");
  assert.deepEqual([savedTokens(), table.ready, table.trouble?.code], [[], true, "wrong_phase"]);
});

test("a bad token is forgotten quietly, and one refused for another reason is tried again", () => {
  saveGame(CODE, { tokens: ["bad", "a"] });
  const { table, far } = open();
  far.up();
  far.state();
  assert.deepEqual([far.sent(), table.ready], [[resume("bad"), resume("a")], false]);
  far.refuse("bad_token", "resume");
  assert.deepEqual([savedTokens(), table.trouble], [["a"], undefined]);
  far.refuse("rate_limited", "resume");
  far.state();
  assert.deepEqual(far.sent(), [resume("a")]);
});

test("a seat taken in another tab is resumed here", () => {
  const { far } = seated();
  saveGame(CODE, { tokens: ["a", "b"] });
  assert.deepEqual(far.sent(), [resume("b")]);
});

test("on reconnecting, seats are resumed at once, and moves are sent after the state", () => {
  const { table, far } = seated();
  far.down("blocked");
  assert.deepEqual([table.online, table.blocked], [false, true]);
  table.send(FACE);
  table.claim(claim(0, 5));
  far.up();
  assert.deepEqual(far.sent(), [resume("a")]);
  far.state();
  assert.deepEqual(far.sent(), [claim(0, 5), FACE]);
  far.state();
  assert.deepEqual(
    [far.sent(), table.online, table.blocked, table.trouble],
    [[], true, false, undefined],
  );
});

test("a move that arrived before the connection was lost is not sent again", () => {
  const { table, far } = seated();
  table.claim(claim(0, 5));
  table.send(FACE);
  far.down();
  far.up();
  far.sent();
  far.state({ claims: [{ seat: 0, line: 5 }], faced: [0] });
  assert.deepEqual([far.sent(), table.moves.all(), table.trouble], [[], [], undefined]);
});

test("any other command made offline is reported, and not kept", () => {
  const { table, far } = seated();
  far.down();
  table.send({ type: "flip", seat: 0, round: 1 });
  far.up();
  far.state();
  assert.deepEqual([table.trouble?.code, far.sent()], ["offline", [resume("a")]]);
});

test("the slower of two claims on this device is beaten without being sent", () => {
  const { table, far } = seated(["a", "b"]);
  table.claim(claim(0, 5, 900));
  table.claim(claim(1, 5, 940));
  assert.deepEqual(far.sent(), [claim(0, 5, 900)]);
  assert.deepEqual([...table.moves.beaten], [[1, { line: 5, by: 0, margin_ms: 40 }]]);
  table.claim(claim(1, 6));
  assert.deepEqual([far.sent(), table.moves.beaten.size], [[claim(1, 6)], 0]);
});

test("a claim beaten from afar is shown until the round ends", () => {
  const { table, far } = seated();
  const beaten = { line: 5, by: 2, margin_ms: 12 } as const;
  table.claim(claim(0, 5));
  far.refuse("line_taken", "claim", { seat: 0, beaten });
  far.state({ claims: [{ seat: 2, line: 5 }] });
  assert.deepEqual(
    [table.moves.all(), table.moves.beaten.get(0), table.trouble],
    [[], beaten, undefined],
  );
  far.state({ phase: "waiting", round: 2 });
  assert.equal(table.moves.beaten.size, 0);
});

test("when another tab's claim for the seat is beaten, this tab's is sent again", () => {
  const { table, far } = seated();
  table.claim(claim(0, 6));
  far.refuse("already_claimed", "claim", { seat: 0 });
  far.refuse("line_taken", "claim", { seat: 0, beaten: { line: 5, by: 2, margin_ms: 12 } });
  assert.deepEqual([far.sent(), table.moves.beaten.size], [[claim(0, 6), claim(0, 6)], 0]);
});

test("a move refused outright is dropped, and the reason given", () => {
  const { table, far } = seated();
  table.send(FACE);
  far.refuse("bad_facing", "face", { seat: 0 });
  assert.deepEqual([table.moves.all(), table.trouble?.code], [[], "bad_facing"]);
});

const LATE: [string, Command, Partial<State>, string | undefined][] = [
  ["a pawn, once claims have closed", claim(0, 5), { claims_closed: true }, "pawn_missed"],
  ["a pawn, once its seat has passed", claim(0, 5), { passed: [0] }, "pawn_missed"],
  [
    "a pawn that was not scored",
    claim(0, 5),
    { round: 2, last: scored(1, { line: null }) },
    "pawn_missed",
  ],
  ["a pawn that was scored", claim(0, 5), { round: 2, last: scored(1) }, undefined],
  [
    "a side that was drawn by lot",
    FACE,
    { round: 2, last: scored(1, { by_lot: true }) },
    "side_missed",
  ],
  ["a tick of an earlier round", { ...FACE, type: "tick" }, { round: 2 }, undefined],
];
for (const [what, move, state, trouble] of LATE) {
  test(`${what} is not sent again, and ${trouble ?? "nothing"} is reported`, () => {
    const { table, far } = seated();
    far.down();
    table.send(move);
    far.up();
    far.state(state);
    assert.deepEqual([far.sent(), table.trouble?.code], [[resume("a")], trouble]);
  });
}

test("leaving a game outlasts a lost connection, keeps the token, and is not undone", () => {
  const { table, far } = seated();
  far.down();
  table.send({ type: "leave", seat: 0 });
  far.up();
  far.state();
  assert.deepEqual(far.sent(), [resume("a"), { type: "leave", seat: 0 }]);
  far.say({ type: "unseated", seat: 0 });
  far.down();
  far.up();
  far.state();
  assert.deepEqual(
    [far.sent(), table.seats, savedTokens(), table.trouble],
    [[], [], ["a"], undefined],
  );
});

test("being removed from the lobby drops the token, and is reported", () => {
  const { table, far } = seated(["a", "b"], { phase: "lobby" });
  far.say({ type: "unseated", seat: 1 });
  assert.deepEqual([table.seats, savedTokens(), table.trouble?.code], [[0], ["a"], "bad_token"]);
});

test("what could not be stored is sent again with the next state", () => {
  const { table, far } = seated();
  table.join({ name: "Di" });
  table.claim(claim(0, 5));
  table.send({ type: "leave", seat: 0 });
  const commands = far.sent();
  for (const { type } of commands) far.refuse("storage_failed", type, { seat: 0 });
  assert.deepEqual([commands.length, table.unsaved, far.sent()], [3, true, []]);
  far.state();
  assert.deepEqual([far.sent(), table.unsaved], [commands, false]);
});

test("a seat outlasts a lost connection when the browser refuses to store", (t) => {
  const refusal = t.mock.method(localStorage, "setItem", () => {
    throw new Error("full");
  });
  const { far } = seated();
  far.down();
  far.up();
  assert.deepEqual([far.sent(), storage.size], [[resume("a")], 0]);
  // A write that succeeds clears what was held in memory, which later tests must not see.
  refusal.mock.restore();
  saveGame(CODE, { tokens: [] });
});

test("rounds scored while away are fetched, at the next state if that fails", async () => {
  const rounds = [scored(1), scored(2)];
  const { table, far } = seated(["a"], { round: 3, last: rounds[1] });
  await new Promise(setImmediate);
  assert.equal(table.rounds[0], undefined);
  far.record = async () => ({
    version: 1,
    settings: RACE.settings,
    players: PLAYERS,
    rounds,
    winners: [],
  });
  far.state({ round: 3, last: rounds[1] });
  await new Promise(setImmediate);
  assert.deepEqual(table.rounds, rounds);
});

test("a table that has gone is closed, and leaves the list of games", () => {
  const { table, far } = seated();
  assert.equal(listedGames().length, 1);
  far.refuse("no_such_table", null);
  assert.deepEqual([table.gone, table.online, far.closed, listedGames()], [true, false, true, []]);
});

test("looking at a game that was played without this device does not list it", () => {
  const players = PLAYERS.map((player) => ({ ...player, missed: player.seat === 0 }));
  const { table } = seated(["a"], { phase: "over", players });
  assert.deepEqual([table.seats, table.playedSeats, listedGames()], [[0], [], []]);
});

test("giving up from the first page leaves every seat once, and waits for the answers", async () => {
  saveGame(CODE, { tokens: ["a", "b"] });
  const far = farEnd();
  const left = giveUpSeats(CODE);
  far.up();
  far.seat(0, "a");
  far.seat(1, "b");
  far.sent();
  far.state();
  far.say({ type: "unseated", seat: 0 });
  await new Promise(setImmediate);
  const leaves = [0, 1].map((seat) => ({ type: "leave", seat }));
  assert.deepEqual([far.sent(), far.closed], [leaves, false]);
  far.say({ type: "unseated", seat: 1 });
  await left;
  assert.equal(far.closed, true);
});

test("with no connection a seat cannot be given up, and its token is kept", async () => {
  saveGame(CODE, { tokens: ["a"] });
  const far = farEnd();
  const left = giveUpSeats(CODE);
  far.down();
  await assert.rejects(left, { code: "offline" });
  assert.deepEqual([savedTokens(), far.closed], [["a"], true]);
});

const NEXT = "WXYZ6789";
const PROSPECTS: [string, State["phase"] | Reason | "offline", number, string][] = [
  ["b", "lobby", 3, "ready"],
  ["b", "waiting", 3, "ready"],
  ["b", "racing", 3, "begun"],
  ["b", "over", 3, "none"],
  ["nobody", "lobby", 4, "free"],
  ["nobody", "lobby", 3, "watch"],
  ["nobody", "waiting", 4, "watch"],
  ["nobody", "over", 4, "none"],
  ["b", "no_such_table", 3, "none"],
  ["b", "offline", 3, "unknown"],
];
for (const [holder, stage, seats, prospect] of PROSPECTS) {
  test(`a rematch for ${seats}, ${stage}, with a seat for ${holder} is ${prospect}`, async () => {
    saveGame(CODE, { tokens: ["a", "b"], names: ["Ann"] });
    const phase = stage as State["phase"];
    const backend: Pick<Backend, "seat" | "record"> = {
      async seat(_code, token) {
        if (stage === "no_such_table" || stage === "offline") throw new ApiError(stage);
        if (token !== holder) throw new ApiError("bad_token");
        return { seat: 1, opener: false, phase, round: 1 };
      },
      async record() {
        const settings = { ...RACE.settings, seats };
        return { version: 1, phase, settings, players: PLAYERS, rounds: [], winners: [] };
      },
    };
    setBackend(backend as Backend);
    assert.equal(await prospectOf(NEXT, CODE), prospect);
    assert.deepEqual([savedGame(NEXT)?.tokens, listedGames().length], [["a", "b"], 1]);
  });
}

test("a damaged table stays in the list, so that it can be deleted", () => {
  const { table, far } = seated();
  far.refuse("table_damaged", null);
  assert.deepEqual([table.damaged, table.gone, listedGames().length], [true, false, 1]);
});
