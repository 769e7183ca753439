import type { ClassCommand, ClassState } from "../../protocol.gen.ts";

/** What may lie over the screen. A number is a pupil's. */
export type Panel = "menu" | "invitation" | "names" | "end" | "delete" | number;

/** A class, as each of its teacher's screens is given it. */
export interface Led {
  code: string;
  state: ClassState;
  /** When the timer runs out, by `performance.now()`. */
  deadline?: number;
  online: boolean;
  send(command: ClassCommand): void;
  /** With no panel, closes the one that is open. */
  open(panel?: Panel): void;
}
