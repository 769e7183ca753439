// All that the page asks of the world outside it. main.tsx says who answers.

import type { DeckName } from "../platform/preferences.ts";
import type {
  ClassCommand,
  ClassMessage,
  ClassReport,
  ClassRequest,
  Command,
  HandedIn,
  KitOrder,
  Message,
  Puzzle,
  PuzzleOrder,
  Reason,
  Record,
  Request,
  State,
  WorksheetOrder,
} from "../protocol.gen.ts";

/** Every promise here fails only with an `ApiError`. */
export interface Backend {
  /** Gives the new table's code. A table for `oneDevice` may be kept in this browser. */
  createTable(settings: Request, oneDevice?: boolean): Promise<string>;
  connect(code: string, listener: Listener): Connection;
  record(code: string): Promise<Record>;
  /** Of a game that is not kept anywhere yet. */
  recordOf(events: string[]): Promise<Record>;
  /** How the game stands for a token's holder. It takes no seat, and fails rather than wait. */
  seat(code: string, token: string): Promise<Seat>;
  /** The token must be the opener's. */
  deleteTable(code: string, token: string): Promise<void>;
  /** Thirty card codes, shuffled. */
  cards(deck: DeckName): Promise<string[]>;
  /** The card of a date, written YYYY-MM-DD. */
  dailyCard(date: string): Promise<string>;
  /** New puzzles, or the keys to questions. */
  puzzles(order: PuzzleOrder): Promise<Puzzle[]>;
  /** Marks results that were handed in. Nothing is kept. */
  report(work: HandedIn): Promise<ClassReport>;
  readDeck(file: ArrayBuffer): Promise<DeckReading>;
  pdf(kind: "kit" | "worksheet", order: PrintOrder): Promise<Blob>;
  preview(worksheet: PrintOrder): Promise<Preview>;
  invitation(code: string): Promise<Invitation>;
  /** Where other devices find this page, or null if they cannot. */
  address(): Promise<string | null>;
  /** Whether the server is open to the Wi-Fi, after any change. It needs the launcher's secret. */
  wifi?(open?: boolean): Promise<boolean>;
  /** Only a server holds classes. */
  classes?: Classes;
}

/** Screens make these requests through `classes/`, which keeps the tokens. */
export interface Classes {
  open(request: ClassRequest): Promise<{ code: string; token: string; class_days: number | null }>;
  limits(): Promise<{ class_days: number | null }>;
  connect(code: string, listener: Listener<ClassMessage>): Connection<ClassCommand>;
  status(
    code: string,
    token: string,
  ): Promise<{ removed_in_s: number; pupils: number; ended: boolean }>;
  report(code: string, token: string): Promise<ClassReport>;
  invitation(code: string, token: string): Promise<Invitation>;
  delete(code: string, token: string): Promise<unknown>;
}

/** A connection to one table or class. If it is lost, it comes back by itself. */
export interface Connection<Sent = Command> {
  /** Whether the command could be sent. Nothing is queued: the caller knows what still applies. */
  send(command: Sent): boolean;
  /** After a loss that the player must act on. */
  reopen?(): void;
  close(): void;
}

/** None of these is called before `connect` has returned, or from inside `send`. */
export interface Listener<Received = Message> {
  /** Told each time the connection is made. It starts with no seats. */
  opened(): void;
  /** `no_such_table`, `table_damaged` and `wrong_kind` end the connection for good. */
  received(message: Received): void;
  /** Told at each failed try. */
  lost(cause: Cause): void;
}

/** `blocked`: requests are answered, but something on the way stops a lasting connection. */
export type Cause = "offline" | "blocked" | Halt;

/** Why Python may not start in this browser. */
export const NO_PYTHON = ["download_failed", "no_webassembly", "browser_too_old"] as const;

/** What stops a table that is kept in this browser, until `reopen`. */
export type Halt = "other_tab" | "python_failed" | (typeof NO_PYTHON)[number];

interface Seat extends Pick<State, "phase" | "round"> {
  seat: number;
  opener: boolean;
}

interface DeckReading {
  cards: string[];
  warning?: Pick<ApiError, "code" | "params">;
}

export type PrintOrder = KitOrder & WorksheetOrder;

/** A worksheet's first sheet and the first page of its key, as SVG. */
export interface Preview {
  seed: number;
  sheet: string;
  key: string;
}

export interface Invitation {
  /** The link for guests, or null if none could use one. */
  url: string | null;
  /** What the host must run before guests can come. */
  command?: string;
  /** The browser that Miroir opened has a button for it. The program gives only this. */
  button?: boolean;
  networks?: Network[];
}

export interface Network {
  adapter: string;
  address: string;
}

export type Trouble = Reason | Halt | "offline" | "needs_server";

export class ApiError extends Error {
  /** A deck file's refusals have codes of their own. */
  readonly code: Trouble | (string & {});
  readonly params: { [name: string]: string | number };

  constructor(code: ApiError["code"], params: ApiError["params"] = {}) {
    super(code);
    this.code = code;
    this.params = params;
  }
}

export const isNoSuchTable = (error: unknown) =>
  error instanceof ApiError && error.code === "no_such_table";

export let backend: Backend;

/** Call it before anything is drawn. */
export function setBackend(chosen: Backend): void {
  backend = chosen;
}
