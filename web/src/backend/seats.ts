import type { Command, Join, Joined, PawnStyle } from "../protocol.gen.ts";
import { savedGame, saveGame } from "./savedGames.ts";

/** Someone who sits down at this device. */
export interface Sitter {
  name: string;
  pawn?: PawnStyle;
  /** The id of whoever gets the credit. */
  profile?: string;
}

export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(6)), (n) => n.toString(36)).join("-");

/** The seats that this device holds at one table, and the tokens that open them. */
export class Seats {
  /** Joins that have had no answer, oldest first. */
  joins: Join[] = [];

  private readonly code: string;
  private readonly send: (command: Command) => boolean;
  /** By seat. */
  private readonly tokens = new Map<number, string>();
  /** Tokens that this connection has shown already. */
  private readonly shown = new Set<string>();
  /** Tokens of seats that were given up, and that a reconnection must not take back. */
  private readonly givenUp = new Set<string | undefined>();
  /** Tokens sent to resume, oldest first: answers come in the same order. */
  private resuming: string[] = [];

  constructor(code: string, send: (command: Command) => boolean) {
    this.code = code;
    this.send = send;
  }

  has(seat: number | null | undefined): boolean {
    return this.tokens.has(seat ?? -1);
  }

  get any(): boolean {
    return this.tokens.size > 0;
  }

  get allAnswered(): boolean {
    return !this.resuming.length && !this.joins.length;
  }

  /** The secret is saved first, so that the seat is found again even if no answer comes. */
  join({ name, pawn, profile }: Sitter, secret = newSecret()): void {
    const join: Join = { type: "join", name, secret, ...(pawn && { pawn }) };
    this.joins.push(join);
    this.save(secret, profile ? { profile } : {});
    this.send(join);
  }

  /** A new connection starts with no seats. */
  resumeAll(): void {
    this.shown.clear();
    this.resuming = [];
    this.resumeNew();
  }

  resumeNew(): void {
    for (const token of [...this.saved, ...this.tokens.values()]) {
      const joining = this.joins.some(({ secret }) => secret === token);
      if (this.shown.has(token) || this.givenUp.has(token) || joining) continue;
      if (this.send({ type: "resume", token })) {
        this.shown.add(token);
        this.resuming.push(token);
      }
    }
  }

  joined({ seat, token }: Joined): void {
    this.tokens.set(seat, token);
    this.joins = this.joins.filter(({ secret }) => secret !== token);
    this.resuming = this.resuming.filter((other) => other !== token);
    const sitter = savedGame(this.code)?.sitters?.[token];
    this.save(token, sitter && { ...sitter, seat });
  }

  joinRefused(): void {
    this.forget(this.joins.shift()?.secret);
  }

  /** Unless the token itself is bad, the next `resumeNew` tries it again. */
  resumeRefused({ badToken }: { badToken: boolean }): void {
    const token = this.resuming.shift();
    if (badToken) this.forget(token);
    this.shown.delete(token ?? "");
  }

  /** Once the game has begun a bot only minds the seat, and the token is the way back to it. */
  unseated(seat: number, { inLobby }: { inLobby: boolean }): void {
    const token = this.tokens.get(seat);
    this.givenUp.add(token);
    this.tokens.delete(seat);
    if (inLobby) this.forget(token);
  }

  private get saved(): string[] {
    return savedGame(this.code)?.tokens ?? [];
  }

  private save(token: string, sitter?: { profile?: string; seat?: number }): void {
    this.shown.add(token);
    const tokens = [...new Set([...this.saved, token])];
    const sitters = { ...savedGame(this.code)?.sitters, [token]: sitter ?? {} };
    saveGame(this.code, sitter ? { tokens, sitters } : { tokens });
  }

  private forget(lost: string | null | undefined): void {
    for (const [seat, token] of this.tokens) if (token === lost) this.tokens.delete(seat);
    saveGame(this.code, { tokens: this.saved.filter((token) => token !== lost) });
  }
}
