import { forgetGame, savedGame, saveGame } from "../device/games.ts";
import { BUILD } from "../device/route.ts";
import { device, Signal } from "../device/signal.ts";
import type {
  Beaten,
  Claim,
  Command,
  Face,
  Message,
  Reason,
  Error as Refusal,
  Round,
  State,
} from "../protocol.gen.ts";
import { fetchRecord, type Trouble } from "./api.ts";
import { Socket } from "./socket.ts";

// Answers to a move that was sent twice, or that the next state explains better.
const HARMLESS: Reason[] = ["already_claimed", "already_faced", "wrong_round", "bad_token"];

/** This device's view of one table. All times are from `performance.now()`. */
export class Table extends Signal {
  readonly code: string;
  state: State | undefined;
  /** Every scored round that is known, by its number less one. */
  rounds: (Round | undefined)[] = [];
  online = false;
  /** The server could not save a move, and has sent no state since. */
  unsaved = false;
  /** It is known who plays on this device, so the table can be shown. */
  ready = false;
  /** The table does not exist, or no longer does. */
  gone = false;
  trouble: { code: Trouble; at: number } | undefined;
  serverBuild = BUILD;
  deadlineAt: number | undefined;
  /** When the last round was scored, if that was while this page looked on. */
  scoredAt: number | undefined;
  /** Moves sent and not yet in the state, by seat. */
  readonly claims = new Map<number, Claim>();
  readonly facings = new Map<number, Face>();
  readonly beaten = new Map<number, Beaten>();

  private readonly tokens = new Map<number, string>();
  private readonly asked = new Set<string>();
  /** Tokens of seats that were given up, and that a reconnection must not take back. */
  private readonly left = new Set<string | undefined>();
  private readonly leaving = new Set<number>();
  private readonly socket: Socket;
  private readonly stopWatching: () => void;
  /** Tokens sent to resume, oldest first: answers come in the same order. */
  private unanswered: string[] = [];
  private opening: Command[];
  private fetching = false;

  /** `opening` is sent as soon as the table is seen to be empty. */
  constructor(code: string, opening: Command[]) {
    super();
    this.code = code;
    this.opening = opening;
    this.socket = new Socket(code, {
      opened: () => this.greet(),
      received: (message) => this.receive(message),
      lost: () => {
        this.online = false;
        this.changed();
      },
    });
    // Another tab may sit down after this one opened.
    this.stopWatching = device.subscribe(() => this.resumeSeats());
  }

  /** The seats that this device plays, in order. */
  get seats(): number[] {
    const people = this.state?.players.filter((player) => !player.bot) ?? [];
    return people.map((player) => player.seat).filter((seat) => this.tokens.has(seat));
  }

  get hosting(): boolean {
    return this.tokens.has(this.state?.host ?? -1);
  }

  send(command: Command): void {
    if (command.type === "claim") {
      this.claims.set(command.seat, command);
      this.beaten.delete(command.seat);
    } else if (command.type === "face") {
      this.facings.set(command.seat, command);
    } else if (command.type === "leave") {
      this.leaving.add(command.seat);
    }
    const kept = command.type === "claim" || command.type === "face";
    if (!this.socket.send(command) && !kept) this.report("offline");
    this.changed();
  }

  /** The same tokens open the same seats at the rematch. */
  carryTokensTo(code: string): void {
    if (!savedGame(code)) saveGame(code, { tokens: this.savedTokens });
  }

  close(): void {
    this.socket.close();
    this.stopWatching();
  }

  private get savedTokens(): string[] {
    return savedGame(this.code)?.tokens ?? [];
  }

  private greet(): void {
    this.asked.clear();
    this.unanswered = [];
    this.resumeSeats();
  }

  private resumeSeats(): void {
    for (const token of [...this.savedTokens, ...this.tokens.values()]) {
      if (this.asked.has(token) || this.left.has(token)) continue;
      if (this.socket.send({ type: "resume", token })) {
        this.asked.add(token);
        this.unanswered.push(token);
      }
    }
  }

  private receive(message: Message): void {
    switch (message.type) {
      case "state":
        this.apply(message);
        break;
      case "joined":
        this.tokens.set(message.seat, message.token);
        this.asked.add(message.token);
        this.unanswered = this.unanswered.filter((token) => token !== message.token);
        saveGame(this.code, { tokens: [...new Set([...this.savedTokens, message.token])] });
        // The state that follows shows it.
        return;
      case "unseated":
        this.unseat(message.seat);
        break;
      case "error":
        this.refused(message);
        break;
      case "ping":
        if (message.build === this.serverBuild) return;
        this.serverBuild = message.build;
    }
    this.ready ||= !!this.state && !this.unanswered.length && !this.opening.length;
    this.changed();
  }

  private unseat(seat: number): void {
    const token = this.tokens.get(seat);
    this.left.add(token);
    this.tokens.delete(seat);
    // Once the game has begun a bot only minds the seat, and the token is the way back to it.
    if (this.state?.phase === "lobby") this.dropToken(token);
    if (!this.leaving.delete(seat)) this.report("bad_token");
  }

  private dropToken(lost: string | undefined): void {
    for (const [seat, token] of this.tokens) if (token === lost) this.tokens.delete(seat);
    saveGame(this.code, { tokens: this.savedTokens.filter((token) => token !== lost) });
  }

  private apply(state: State): void {
    const now = performance.now();
    const before = this.state;
    const isFirst = !this.online || this.unsaved;
    this.state = state;
    this.online = true;
    this.unsaved = false;
    this.resumeSeats();
    this.deadlineAt = state.deadline_in_ms === null ? undefined : now + state.deadline_in_ms;
    if (state.last) {
      if (before && before.last?.round !== state.last.round) this.scoredAt = now;
      this.rounds[state.last.round - 1] = state.last;
      if (this.rounds.filter(Boolean).length < state.last.round) this.fetchRounds();
    }
    if (state.phase !== "racing" || state.round !== before?.round) {
      for (const moves of [this.claims, this.facings, this.beaten]) moves.clear();
    }
    for (const seat of state.faced) this.facings.delete(seat);
    for (const { seat } of state.claims) {
      this.claims.delete(seat);
      this.beaten.delete(seat);
    }
    if (state.claims_closed) this.claims.clear();
    if (state.players.length) this.opening = [];
    // Not sooner: only a state says which of them still apply.
    if (isFirst) {
      for (const command of [...this.opening, ...this.claims.values(), ...this.facings.values()]) {
        this.socket.send(command);
      }
    }
    if (this.tokens.size) this.remember(state);
  }

  private refused({ code, command, seat, beaten }: Refusal): void {
    // What was not saved is sent again with the next state, as after a lost connection.
    if (code === "storage_failed") this.unsaved = true;
    else if (command === "join") this.opening = [];
    if (code === "no_such_table") {
      this.gone = true;
      this.close();
      forgetGame(this.code);
    } else if (command === "resume") {
      const token = this.unanswered.shift();
      if (code === "bad_token") this.dropToken(token);
      else this.asked.delete(token ?? "");
    } else if (beaten && seat !== null) {
      const claim = this.claims.get(seat);
      if (claim && claim.line !== beaten.line) {
        // The beaten claim was another tab's, and this one was refused while it was held.
        this.socket.send(claim);
      } else {
        this.claims.delete(seat);
        this.beaten.set(seat, beaten);
      }
    } else if (code !== "already_claimed" && code !== "storage_failed" && seat !== null) {
      if (command === "claim") this.claims.delete(seat);
      if (command === "face") this.facings.delete(seat);
    }
    const overtaken = code === "wrong_phase" && command !== "join";
    if (!beaten && !overtaken && !HARMLESS.includes(code)) this.report(code);
  }

  private report(code: Trouble): void {
    this.trouble = { code, at: performance.now() };
  }

  private remember({ players, host, round, rounds, phase }: State): void {
    saveGame(this.code, {
      hostToken: this.tokens.get(host ?? -1) ?? null,
      names: players.map((player) => player.name),
      round,
      rounds,
      phase: phase === "lobby" || phase === "over" ? phase : "playing",
    });
  }

  private async fetchRounds(): Promise<void> {
    if (this.fetching) return;
    this.fetching = true;
    // If this fails, the next state asks again.
    const record = await fetchRecord(this.code).catch(() => undefined);
    for (const round of record?.rounds ?? []) this.rounds[round.round - 1] = round;
    this.fetching = false;
    this.changed();
  }
}
