import { computed } from "@preact/signals";
import { backend, type Connection, type Halt, type Trouble } from "../../backend/backend.ts";
import { noteClass } from "../../backend/savedClasses.ts";
import { markGone, savedGame, savedPhase, saveGame } from "../../backend/savedGames.ts";
import { Seats, type Sitter } from "../../backend/seats.ts";
import { isLocal } from "../../platform/edition.ts";
import { Live } from "../../platform/live.ts";
import { BUILD } from "../../platform/route.ts";
import type { Profile } from "../../profile/profiles.ts";
import type {
  Claim,
  Command,
  Message,
  Reason,
  Error as Refusal,
  Round,
  State,
} from "../../protocol.gen.ts";
import { juniorMark } from "../../rules/variant.ts";
import { helpMark } from "../players/help.ts";
import { profileAt } from "../players/people.ts";
import { noteWin } from "../rivals/climb.ts";
import { type Missed, PendingMoves } from "./moves.ts";
import type { Opening } from "./opening.ts";

// Answers to a move that was sent twice, or that the next state explains better.
const HARMLESS: Reason[] = [
  "already_claimed",
  "already_faced",
  "wrong_round",
  "bad_token",
  "paused",
];

/** This device's view of one table. All times are from `performance.now()`. */
export class Table extends Live {
  readonly code: string;
  state: State | undefined;
  /** Every scored round that is known, by its number less one. */
  rounds: (Round | undefined)[] = [];
  online = false;
  /** A connection has been lost or refused, at some time. */
  wasCutOff = false;
  /** The server answers, but something on the way stops a lasting connection. */
  blocked = false;
  halt: Halt | undefined;
  /** A move could not be stored, and no state has come since. */
  unsaved = false;
  /** It is known who plays on this device, so the table can be shown. */
  ready = false;
  /** The table does not exist, or no longer does. */
  gone = false;
  damaged = false;
  trouble: { code: Trouble | Missed; at: number } | undefined;
  serverBuild = BUILD;
  deadlineAt: number | undefined;
  /** When the last round was scored, if that was while this page looked on. */
  scoredAt: number | undefined;
  /** When the other devices began to show that round's mirrors. */
  mirrorsFrom = -Infinity;
  /** Until when some player is watching those mirrors one by one. */
  watchedUntil = -Infinity;
  readonly moves = new PendingMoves();
  readonly claims = this.moves.claims;
  readonly facings = this.moves.facings;
  readonly ticks = this.moves.ticks;
  readonly beaten = this.moves.beaten;

  private readonly held: Seats;
  private readonly connection: Connection;
  private readonly stopWatching: () => void;
  /** Sent as soon as the table is seen to be empty. */
  private opening: Command[];
  private fetching = false;

  /** A `display` takes no seat, not even one that this browser has saved. */
  constructor(code: string, { sitters, commands }: Opening, display = false) {
    super();
    this.code = code;
    this.opening = commands;
    this.held = new Seats(code, (command) => !display && this.connection.send(command));
    this.connection = backend.connect(code, {
      opened: () => (display ? this.connection.send({ type: "display" }) : this.held.resumeAll()),
      received: (message) => this.receive(message),
      lost: (cause) => {
        this.blocked = cause === "blocked";
        this.halt = cause === "offline" || cause === "blocked" ? undefined : cause;
        this.online = false;
        this.wasCutOff = true;
        this.changed();
      },
    });
    // After a reload the same secrets are sent, so that nobody sits down twice.
    const secrets = savedGame(code)?.tokens ?? [];
    for (const [n, sitter] of sitters.entries()) this.held.join(sitter, secrets[n]);
    // Another tab may sit down after this one opened.
    this.stopWatching = computed(() => savedGame(code)).subscribe(() => this.held.resumeNew());
  }

  /** The seats that this device plays, in order. */
  get seats(): number[] {
    const people = this.state?.players.filter((player) => !player.bot) ?? [];
    return people.map((player) => player.seat).filter((seat) => this.held.has(seat));
  }

  /** Those of `seats` whose game this is, or was: see `missed` in the protocol. */
  get playedSeats(): number[] {
    const players = this.state?.players ?? [];
    return this.seats.filter((own) => players.some(({ seat, missed }) => seat === own && !missed));
  }

  get hosting(): boolean {
    return this.held.has(this.state?.host);
  }

  /** Whether the table belongs to someone here. A host may only be standing in. */
  get owned(): boolean {
    return this.held.has(this.state?.opener);
  }

  /** Whether every person at the table plays here, so that nobody else is kept waiting. */
  get allHere(): boolean {
    return !!this.state?.players.every(({ seat, bot }) => bot || this.held.has(seat));
  }

  get joining(): boolean {
    return this.held.joins.length > 0;
  }

  /** A move is sent again after a lost connection. Any other command is then reported as lost. */
  send(command: Command): void {
    const kept = this.moves.keep(command);
    // A table that is kept here has no connection to lose, and Python shows its own progress.
    if (!this.connection.send(command) && !kept && !isLocal(this.code)) this.report("offline");
    this.changed();
  }

  claim(claim: Claim): void {
    if (this.moves.contest(claim)) this.send(claim);
    else this.changed();
  }

  /** Who gets the credit for one of this device's seats. */
  profileAt(seat: number | undefined): Profile | undefined {
    const player = this.state?.players.find((player) => player.seat === seat);
    return player && profileAt(savedGame(this.code), player);
  }

  join(sitter: Sitter): void {
    this.held.join(sitter);
    this.changed();
  }

  /** In the lobby this device's seats are freed. In a game, bots play them. */
  leave(): void {
    const { seats } = this;
    // All are noted first, since sending one tells the listeners.
    for (const seat of seats) this.moves.leaving.add(seat);
    for (const seat of seats) this.send({ type: "leave", seat });
  }

  reopen(): void {
    this.halt = undefined;
    // The last state may be stale, and its buttons would do nothing until the next.
    this.ready = false;
    this.connection.reopen?.();
    this.changed();
  }

  close(): void {
    this.online = false;
    this.connection.close();
    this.stopWatching();
  }

  private receive(message: Message): void {
    switch (message.type) {
      case "state":
        this.apply(message);
        break;
      case "joined":
        this.held.joined(message);
        // The state that follows shows it.
        return;
      case "unseated":
        this.held.unseated(message.seat, { inLobby: this.state?.phase === "lobby" });
        if (!this.moves.leaving.delete(message.seat)) this.report("bad_token");
        break;
      case "error":
        this.refused(message);
        break;
      case "ping":
        if (message.build === this.serverBuild) return;
        this.serverBuild = message.build;
    }
    this.ready ||= !!this.state && this.held.allAnswered && !this.opening.length;
    this.changed();
  }

  private apply(state: State): void {
    const now = performance.now();
    const before = this.state;
    const interrupted = !this.online || this.unsaved;
    this.state = state;
    this.online = true;
    this.blocked = false;
    this.unsaved = false;
    this.held.resumeNew();
    this.deadlineAt = state.deadline_in_ms === null ? undefined : now + state.deadline_in_ms;
    if (state.last) {
      if (before && before.last?.round !== state.last.round) this.scoredAt = now;
      this.noteRounds([state.last]);
      if (this.rounds.filter(Boolean).length < state.last.round) this.fetchRounds();
    }
    if (state.scored_ms_ago !== null) this.mirrorsFrom = now - state.scored_ms_ago;
    this.watchedUntil = now + state.watching_ms;
    const missed = this.moves.settle(state, before);
    if (missed) this.report(missed);
    if (state.players.length && !this.joining) this.opening = [];
    // Not sooner: only a state says which commands still apply.
    if (interrupted) this.sendAgain(state);
    if (this.held.any) this.remember(state);
    if (this.seats.length) noteWin(this.code, state);
  }

  private sendAgain({ players }: State): void {
    const opening = players.length ? [] : this.opening;
    for (const command of [...this.held.joins, ...opening, ...this.moves.all()]) {
      this.connection.send(command);
    }
  }

  private refused(refusal: Refusal): void {
    const { code, command, beaten } = refusal;
    // What was not stored is sent again with the next state, as after a lost connection.
    if (code === "storage_failed") this.unsaved = true;
    else if (command === "join") {
      this.held.joinRefused();
      this.opening = [];
    }
    if (code === "wrong_kind") {
      this.gone = true;
      noteClass(this.code);
    }
    this.damaged ||= code === "table_damaged";
    if (code === "no_such_table") {
      this.gone = true;
      this.close();
      markGone(this.code);
    } else if (command === "resume") this.held.resumeRefused({ badToken: code === "bad_token" });
    const again = this.moves.refused(refusal);
    if (again) this.connection.send(again);
    const overtaken = code === "wrong_phase" && command !== "join";
    if (!beaten && !overtaken && !HARMLESS.includes(code)) this.report(code);
  }

  private report(code: Trouble | Missed): void {
    this.trouble = { code, at: performance.now() };
  }

  private remember({ players, round, rounds, phase, settings }: State): void {
    // Looking at a game that was played without this device does not put it in the list.
    if (phase === "over" && !this.playedSeats.length && !savedGame(this.code)?.names.length) return;
    saveGame(this.code, {
      opened: this.owned,
      names: players.map((player) => player.name),
      seats: players.map((player) => player.seat),
      round,
      rounds,
      phase: savedPhase(phase),
      ...juniorMark(settings),
      // Help can be taken back in the lobby, and a finished game must keep its date.
      ...(savedPhase(phase) === "playing" && helpMark(players)),
    });
  }

  /** In a new array, since a component is not drawn again for the same one. */
  private noteRounds(rounds: Round[]): void {
    this.rounds = [...this.rounds];
    for (const round of rounds) this.rounds[round.round - 1] = round;
  }

  private async fetchRounds(): Promise<void> {
    if (this.fetching) return;
    this.fetching = true;
    // If this fails, the next state asks again.
    const record = await backend.record(this.code).catch(() => undefined);
    this.noteRounds(record?.rounds ?? []);
    this.fetching = false;
    this.changed();
  }
}
