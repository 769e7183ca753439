import { ROOT } from "../../platform/route.ts";
import type { ClassCommand, ClassMessage, Command, Message, Reason } from "../../protocol.gen.ts";
import type { Cause, Connection, Listener } from "../backend.ts";
import { backoffMs } from "./http.ts";

// The server pings every 2.5 s.
const SILENCE_MS = 7000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const FINAL: Reason[] = ["no_such_table", "table_damaged", "wrong_kind"];
// A single mute socket could be the server's restart.
const MUTE_SOCKETS_WHEN_BLOCKED = 2;

/** A socket to one table or class that answers pings, notices silence, and comes back by itself. */
export class Socket<Received extends Message | ClassMessage> implements Connection {
  private readonly url: string;
  private readonly listener: Listener<Received>;
  private socket: WebSocket | undefined;
  private timer: number | undefined;
  private probe: AbortController | undefined;
  private failures = 0;
  /** Sockets in a row that brought no message, while the server was up. */
  private mute = 0;
  private cause: Cause = "offline";

  constructor(code: string, listener: Listener<Received>, kind = "tables") {
    this.url = `${ROOT.replace("http", "ws")}ws/${kind}/${code}`;
    this.listener = listener;
    addEventListener("online", this.hurry);
    document.addEventListener("visibilitychange", this.hurry);
    this.connect();
  }

  send(command: Command | ClassCommand): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(command));
    return true;
  }

  close(): void {
    removeEventListener("online", this.hurry);
    document.removeEventListener("visibilitychange", this.hurry);
    this.drop();
  }

  private readonly hurry = () => {
    if (!this.socket && !document.hidden) this.reconnect();
  };

  /** Firefox delays a socket by up to a minute after failed ones, so the server is probed first. */
  private async reconnect(): Promise<void> {
    this.drop();
    const probe = new AbortController();
    this.probe = probe;
    this.after(SILENCE_MS, () => probe.abort());
    // A proxy may refuse `healthz` with a 403 or a 404, which must not stop the game.
    const isUp = await fetch(`${ROOT}healthz`, { cache: "no-store", signal: probe.signal }).then(
      ({ status }) => status < 500,
      () => false,
    );
    if (this.probe !== probe) return;
    if (!isUp) this.mute = 0;
    this.cause = this.mute >= MUTE_SOCKETS_WHEN_BLOCKED ? "blocked" : "offline";
    if (!isUp) return this.retry();
    this.connect();
    if (this.cause === "blocked") this.listener.lost(this.cause);
  }

  private connect(): void {
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.mute++;
    this.after(SILENCE_MS, () => this.retry());
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      this.after(SILENCE_MS, () => this.retry());
      this.mute = 0;
      this.cause = "offline";
      const message: Received = JSON.parse(data);
      if (message.type === "ping") this.send({ type: "pong", id: message.id });
      if (message.type === "state") this.failures = 0;
      if (message.type === "error" && FINAL.includes(message.code)) this.close();
      this.listener.received(message);
    };
  }

  private retry(): void {
    this.drop();
    this.after(backoffMs(this.failures++, FIRST_RETRY_MS, LAST_RETRY_MS), () => this.reconnect());
    this.listener.lost(this.cause);
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.probe?.abort();
    this.probe = undefined;
    if (!this.socket) return;
    // A silent socket can take minutes to close, so it is not waited for.
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, ms);
  }
}
