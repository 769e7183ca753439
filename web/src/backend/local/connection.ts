// A table kept in this browser, behind the protocol's own messages. Each turn: ask Python, store,
// and only then tell.

import { isAllStored } from "../../platform/storage/index.ts";
import type { Command, NewTable, Reason, Turn } from "../../protocol.gen.ts";
import { ApiError, type Cause, type Connection, type Listener, NO_PYTHON } from "../backend.ts";
import { type SavedGame, savedGame, saveGame } from "../savedGames.ts";
import { ask as askPython } from "./python.ts";
import { changeTable, type KeptTable, lastOpened, readTable } from "./tables.ts";

/** `asleep`: nobody is looking, and the game was not paused in time. Its clocks start afresh. */
type Status = "opening" | "open" | "asleep" | "lost" | "closed";

/** A deadline noticed this late means that the device slept. */
const SLEEP_MS = 2000;

export const keepNewTable = ({ code, events }: NewTable) =>
  changeTable(code, () => ({ code, events, epoch: 0 }));

/** Gives events to a table that is still only a server's record. */
export async function adoptRecord(code: string): Promise<void> {
  const table = await readTable(code);
  if (!table?.record || table.events.length) return;
  const events = await askPython<string[]>("adopt", [
    table.record,
    table.listed?.tokens,
    table.deck ?? [],
  ]);
  const written = await changeTable(code, (kept) =>
    kept?.epoch === table.epoch && !kept.events.length ? { ...kept, events } : undefined,
  );
  // Another tab has opened it meanwhile, or has loaded a later record.
  if (!written) await adoptRecord(code);
}

/** Each tab that takes or deletes a table says so here. */
export const channelOf = (code: string) => new BroadcastChannel(`miroir.${code}`);

export class LocalConnection implements Connection {
  private readonly code: string;
  private readonly listener: Listener;
  private readonly ask: typeof askPython;
  private readonly tabs: BroadcastChannel;
  private status: Status = "lost";
  private epoch = 0;
  /** The table's entry in the list of games, as last stored with it. */
  private listed: SavedGame | undefined;
  private commands: [string, number][] = [];
  private deadline: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private work: Promise<unknown> = Promise.resolve();

  constructor(code: string, listener: Listener, ask: typeof askPython) {
    this.code = code;
    this.listener = listener;
    this.ask = ask;
    this.tabs = channelOf(code);
    this.tabs.onmessage = () => this.next(["open", "asleep"], () => this.giveWay());
    document.addEventListener("visibilitychange", this.followVisibility);
    this.reopen();
  }

  send(command: Command): boolean {
    if (this.status !== "open") return false;
    this.commands.push([JSON.stringify(command), performance.now()]);
    if (this.commands.length === 1) this.next(["open"], () => this.turn());
    return true;
  }

  reopen(): void {
    if (this.status !== "lost") return;
    this.status = "opening";
    this.next(["opening"], () => this.take());
  }

  close(): void {
    this.tabs.close();
    document.removeEventListener("visibilitychange", this.followVisibility);
    // What has been sent is still played, as on a socket: it may be the pause of someone who is leaving.
    if (this.commands.length) this.work = this.work.then(() => this.stop("closed"));
    else this.stop("closed");
  }

  private readonly followVisibility = () => {
    // The table stays open while hidden, so that the screen can still pause the game.
    if (document.hidden) this.next(["open"], () => clearTimeout(this.timer));
    else {
      this.next(["open", "asleep"], () => {
        if (this.status === "asleep") return this.resume();
        if (this.deadline !== null) this.sleep();
      });
    }
  };

  /** Queues a step, which is skipped unless the status is then one of `during`. */
  private next(during: Status[], step: () => unknown): void {
    this.work = this.work
      .then(() => during.includes(this.status) && step())
      .catch((error) => this.fail(error));
  }

  private async take(): Promise<void> {
    const { code } = this;
    await adoptRecord(code);
    if (this.status !== "opening") return;
    const table = await changeTable(code, (kept) => kept && { ...kept, epoch: kept.epoch + 1 });
    if (this.status !== "opening") return;
    if (!table) return this.end("no_such_table");
    this.epoch = table.epoch;
    lastOpened.put({ code });
    this.tabs.postMessage("taken");
    // A crash may have lost the entry, or only its latest seats.
    const saved = savedGame(code);
    const tokens = [...new Set([...(table.listed?.tokens ?? []), ...(saved?.tokens ?? [])])];
    saveGame(code, { ...table.listed, ...saved, tokens });
    await this.load(table);
  }

  /** After sleep. Unlike `take`, this gives way to a tab that has taken the table meanwhile. */
  private async resume(): Promise<void> {
    this.status = "opening";
    const table = await this.store([]);
    if (table) await this.load(table);
  }

  private async load({ events }: KeptTable): Promise<void> {
    // The time is read after Python has started, which may take a while.
    await this.ask("ready", []);
    // Python holds one table, and another connection may want Python by now.
    if (this.status !== "opening") return;
    await this.ask("load", [this.code, events, performance.now()]);
    if (this.status !== "opening") return;
    this.status = "open";
    this.listener.opened();
    await this.turn();
  }

  private async turn(): Promise<void> {
    const now = performance.now();
    if (this.deadline !== null && now - this.deadline > SLEEP_MS) return this.sleep();
    const turn = await this.ask<Turn>("turn", [this.code, this.commands.splice(0), now]);
    if (turn.rematch) await keepNewTable(turn.rematch);
    if (turn.events.length) await this.store(turn.events);
    if (this.status !== "open") return;
    for (const message of turn.messages) this.listener.received(message);
    this.deadline = turn.deadline;
    this.awaitDeadline();
    // The page has brought the entry up to date from those messages.
    if (JSON.stringify(savedGame(this.code)) !== JSON.stringify(this.listed)) await this.store([]);
  }

  private awaitDeadline(): void {
    clearTimeout(this.timer);
    if (this.deadline === null || this.status !== "open" || document.hidden) return;
    // Timers count whole milliseconds: round up, or wake early and spin.
    const waitMs = Math.ceil(this.deadline - performance.now());
    this.timer = setTimeout(() => this.next(["open"], () => this.turn()), waitMs);
  }

  private sleep(): void {
    if (this.stop("asleep")) this.listener.lost("offline");
    this.followVisibility();
  }

  /** Gives nothing if another tab has taken or deleted the table, so that no game ever forks. */
  private async store(events: string[]): Promise<KeptTable | undefined> {
    const listed = savedGame(this.code);
    let exists = false;
    const written = await changeTable(this.code, (kept) => {
      exists = !!kept;
      if (kept?.epoch !== this.epoch) return undefined;
      return { ...kept, events: [...kept.events, ...events], listed: listed ?? kept.listed };
    });
    if (written) this.listed = listed;
    else if (exists) this.lose("other_tab");
    else this.end("no_such_table");
    return written;
  }

  private async giveWay(): Promise<void> {
    // Failing storage cannot say which tab came last, so the other tab's message decides.
    if ((await this.store([])) && !isAllStored()) this.lose("other_tab");
  }

  private fail(error: unknown): void {
    if (!(error instanceof ApiError)) console.error(error);
    const { code } = error as ApiError;
    if (code === "table_damaged") this.end("table_damaged");
    else this.lose(NO_PYTHON.find((cause) => cause === code) ?? "python_failed");
  }

  private lose(cause: Cause): void {
    if (this.stop("lost")) this.listener.lost(cause);
  }

  private end(code: Reason): void {
    const error = { type: "error", code, command: null, seat: null, message: code } as const;
    if (this.stop("closed")) this.listener.received(error);
  }

  private stop(status: Status): boolean {
    if (this.status === "closed") return false;
    this.status = status;
    this.commands = [];
    this.deadline = null;
    clearTimeout(this.timer);
    return true;
  }
}
