// Lays out any scene of scenes.tsx or useAnswering.tsx: `<PuzzleStage scene={scene} bar={…} />`.
// Keep one on screen from scene to scene, so that a screen reader hears each new prompt.

import type { ComponentChildren } from "preact";
import { Back } from "../card/Back.tsx";
import { Dealing } from "../card/choosing/Dealing.tsx";
import type { Scene } from "../card/scene.ts";
import { t } from "../platform/words.ts";
import { Button } from "../ui/Button.tsx";
import { Stage } from "../ui/Stage.tsx";
import "./stage.css";

export interface PuzzleScene extends Scene {
  /** What belongs beside the card: the picture to make, or the key to scoring. */
  aside?: ComponentChildren;
  /** The aside is a picture, which needs a square of its own. */
  pictured?: boolean;
  /** The board has another look, with `mirror` in its `Show`. */
  hasMirror?: boolean;
}

export interface Frame {
  bar: ComponentChildren;
  /** One line, such as the progress. */
  above?: ComponentChildren;
  class?: string;
}

export function PuzzleStage({ scene, class: more = "", ...frame }: Frame & { scene: PuzzleScene }) {
  const { board, prompt, actions, aside, pictured } = scene;
  return (
    <Stage
      {...frame}
      class={`puzzle ${pictured ? "pictured" : ""} ${more}`}
      prompt={prompt}
      actions={actions}
      below={aside}
    >
      {board}
    </Stage>
  );
}

/** A card face down, while puzzles are fetched or after that has failed. */
export const waiting = (problem: string, retry: () => void): PuzzleScene => ({
  board: <Back />,
  prompt: problem || <Dealing />,
  actions: problem && (
    <Button kind="primary" main onClick={retry}>
      {t("retry")}
    </Button>
  ),
});

interface ProgressProps {
  /** Whose work this is. */
  name?: string;
  /** For each puzzle: whether it was right, or undefined if it has no mark. */
  steps?: (boolean | undefined)[];
  /** The puzzle in hand, from 0. */
  at?: number;
  children?: ComponentChildren;
}

const STEPS = { true: "right", false: "wrong", undefined: "" };

/** The line above the card. */
export function Progress({ name, steps, at, children }: ProgressProps) {
  return (
    <div class="row spread puzzle-progress">
      {name && <bdi translate={false}>{name}</bdi>}
      {steps && (
        <span class="puzzle-steps" aria-hidden="true">
          {steps.map((right, n) => (
            <i key={n} class={`${STEPS[`${right}`]} ${n === at ? "here" : ""}`} />
          ))}
        </span>
      )}
      {children}
    </div>
  );
}
