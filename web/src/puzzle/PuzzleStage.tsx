// Lays out any scene of scenes.tsx or useAnswering.tsx: `<PuzzleStage scene={scene} bar={…} />`.
// Keep one on screen from scene to scene, so that a screen reader hears each new prompt.

import type { ComponentChildren } from "preact";
import type { Scene } from "../card/scene.ts";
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
