import type { ComponentChildren } from "preact";
import type { Item, Line, Question } from "../protocol.gen.ts";
import type { Draft } from "./run.ts";

/** Help that the caller offers until a line is chosen. */
export interface Hint {
  lit?: Line[];
  button?: ComponentChildren;
}

export interface Drafting {
  question: Question;
  draft: Draft;
  /** A step that can be undone. */
  change(draft: Draft): void;
  /** One that is not worth undoing by itself. */
  amend(draft: Draft): void;
  hint?: Hint;
  /** What the player has tried in vain. */
  refused: Item[];
  offered?: Line[];
}

/** What one way of answering adds to the scene. */
export interface Controls {
  board: ComponentChildren;
  /** Said in place of the task. */
  prompt?: string;
  /** Said after it, only to a screen reader. */
  spoken?: string;
  /** Between Undo and Check. */
  buttons?: ComponentChildren;
  /** Whether Check may be pressed. Undefined, there is no Check yet. */
  ready?: boolean;
}
