import { ledClass, loseLed, updateLed } from "../../backend/classes/tokens.ts";
import type {
  ClassCommand,
  ClassMessage,
  ClassState,
  Error as Refusal,
} from "../../protocol.gen.ts";
import { Member } from "../classes/member.ts";

/** Whether the state shows a command as done. Undefined if no state could, so it is sent once. */
function isDone(command: ClassCommand, state: ClassState): boolean | undefined {
  const { number, phase, ended, settings } = state;
  switch (command.type) {
    case "ask":
      return ended || settings.pace === "own" || number >= command.number;
    case "reveal":
    case "skip":
      return ended || number > command.number || (number === command.number && phase === "shown");
    case "end":
      return ended;
    case "lock":
      return state.locked === (command.locked ?? true);
    case "make_up_names":
      return settings.made_up_names === (command.on ?? true);
    case "set_timer":
      return settings.timer_ms === command.timer_ms;
    case "remove":
      return !state.roster?.some(({ pupil }) => pupil === command.pupil);
    default:
      return undefined;
  }
}

/** Commands that close a puzzle. Sent late, they could overtake answers delayed by the same outage. */
const STEPS: ClassCommand["type"][] = ["ask", "reveal", "skip", "end"];

/** A later command replaces an earlier one about the same thing. */
function subjectOf(command: ClassCommand): string {
  return "pupil" in command ? `${command.type} ${command.pupil}` : command.type;
}

/** The teacher's view of a class whose token this device holds. `state` always has a `roster`. */
export class Teacher extends Member {
  /** Sent, or waiting for the connection, and not yet shown by a state. Oldest first. */
  pending: ClassCommand[] = [];
  /** The last of `STEPS` that was sent, until a state shows what became of it. */
  private step: ClassCommand | undefined;
  private readonly token: string;

  constructor(code: string) {
    super(code);
    this.token = ledClass(code)?.token ?? "";
  }

  /** Settings and removals outlast an outage. Any other command is sent now or never. */
  send(command: ClassCommand): void {
    const isStep = STEPS.includes(command.type);
    const canWait = !isStep && !!this.state && isDone(command, this.state) !== undefined;
    if (canWait) {
      this.pending = this.pending.filter((other) => subjectOf(other) !== subjectOf(command));
      this.pending.push(command);
      this.connection.send(command);
    } else if (this.online && this.connection.send(command)) {
      this.trouble = undefined;
      if (isStep) this.step = command;
    } else this.report("not_done");
    this.changed();
  }

  protected outstanding(): ClassCommand[] {
    return this.entered ? this.pending : [{ type: "lead", token: this.token }, ...this.pending];
  }

  protected take(message: ClassMessage): void {
    if (message.type !== "state") return;
    // A socket begins as a visitor's.
    this.entered = !!message.roster;
    if (!this.entered) return;
    this.settleStep(message);
    this.show(message);
    this.pending = this.pending.filter((command) => !isDone(command, message));
    const { settings, count, pupils, ended } = message;
    const { title, pace } = settings;
    updateLed(this.code, this.token, { title, pace, count, pupils, ended });
  }

  protected refused({ code, command }: Refusal): void {
    if (code === "not_teacher") return;
    if (command === "lead" && code === "bad_token") {
      this.close();
      loseLed(this.code, this.token);
    }
    const first = this.pending.find(({ type }) => type === command);
    this.pending = this.pending.filter((other) => other !== first);
    if (command === this.step?.type) this.step = undefined;
    this.report(code);
  }

  /** The first state after an outage says whether a step that was on its way had arrived. */
  private settleStep(state: ClassState): void {
    if (!this.step) return;
    const endsOutage = !this.online || this.unsaved;
    if (isDone(this.step, state)) this.step = undefined;
    else if (endsOutage) {
      this.step = undefined;
      this.report("not_done");
    }
  }
}
