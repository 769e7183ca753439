import type { Connection, Trouble } from "../../backend/backend.ts";
import { classes } from "../../backend/classes/requests.ts";
import { forgetClass } from "../../backend/classes/tokens.ts";
import { Live } from "../../platform/live.ts";
import { BUILD } from "../../platform/route.ts";
import type {
  ClassCommand,
  ClassMessage,
  ClassState,
  Recap,
  Error as Refusal,
} from "../../protocol.gen.ts";

/** `not_done`: a command did not reach the class, and will not be repeated. */
type ClassTrouble = Trouble | "not_done";

/** What the teacher's and a pupil's view of a class share. Times are from `performance.now()`. */
export abstract class Member extends Live {
  readonly code: string;
  state: ClassState | undefined;
  online = false;
  /** The server answers, but something on the way stops a lasting connection. */
  blocked = false;
  /** Something could not be stored, and no state has come since. */
  unsaved = false;
  /** The class was deleted, has expired or never was. */
  gone = false;
  damaged = false;
  trouble: { code: ClassTrouble; at: number } | undefined;
  /** Unknown during an outage, since a server that restarts gives the class its whole time again. */
  deadlineAt: number | undefined;
  serverBuild = BUILD;
  /** The answers to `lookBack`, by the puzzle's number. */
  readonly recaps = new Map<number, Recap>();

  protected readonly connection: Connection<ClassCommand>;
  /** Whether this socket has been given its role. */
  protected entered = false;
  private readonly recapsWanted = new Set<number>();

  constructor(code: string) {
    super();
    this.code = code;
    this.connection = classes().connect(code, {
      opened: () => {
        this.entered = false;
        this.repeat();
      },
      received: (message) => this.receive(message),
      lost: (cause) => {
        this.blocked = cause === "blocked";
        this.online = false;
        this.interrupted();
        this.changed();
      },
    });
  }

  lookBack(number: number): void {
    this.recapsWanted.add(number);
    this.connection.send({ type: "look_back", number });
  }

  close(): void {
    this.online = false;
    this.connection.close();
  }

  /** The commands that no state shows yet, the one that gives the role first. All are safe to repeat. */
  protected abstract outstanding(): ClassCommand[];
  protected abstract take(message: Exclude<ClassMessage, Refusal>): void;
  /** It will not be accepted by being repeated. */
  protected abstract refused(refusal: Refusal): void;

  protected show(state: ClassState): void {
    this.state = state;
    this.online = true;
    this.blocked = this.unsaved = false;
    const left = state.deadline_in_ms;
    this.deadlineAt = left === null ? undefined : performance.now() + left;
  }

  /** An outage has begun: of the connection, or of the server's storage. */
  protected interrupted(): void {
    this.deadlineAt = undefined;
  }

  protected report(code: ClassTrouble): void {
    this.trouble = { code, at: performance.now() };
  }

  protected repeat(): void {
    for (const command of this.outstanding()) this.connection.send(command);
    for (const number of this.recapsWanted) this.connection.send({ type: "look_back", number });
  }

  private receive(message: ClassMessage): void {
    if (message.type === "ping") {
      // Whatever the server was too busy to take, or could not store.
      this.repeat();
      if (message.build === this.serverBuild) return;
      this.serverBuild = message.build;
    } else if (message.type === "recap") {
      this.recapsWanted.delete(message.number);
      this.recaps.set(message.number, message);
    } else if (message.type === "error") this.hear(message);
    else this.take(message);
    this.changed();
  }

  private hear(refusal: Refusal): void {
    const { code, command } = refusal;
    if (code === "no_such_table" || code === "wrong_kind") {
      this.gone = true;
      this.close();
      forgetClass(this.code);
    } else if (code === "table_damaged") this.damaged = true;
    else if (code === "storage_failed") {
      this.unsaved = true;
      this.interrupted();
    } else if (code === "rate_limited" || !command) this.report(code);
    else if (command === "look_back") this.recapsWanted.clear();
    else this.refused(refusal);
  }
}
