import { useEffect } from "preact/hooks";
import { useRedraw } from "../../ui/hooks.ts";
import type { Rival } from "./ladder.ts";
import { BRUNO, type Shape } from "./shapes.ts";

let faces: Partial<Record<Rival, Shape[]>> = { bruno: BRUNO };

/** Never fails: a name always stands beside a face. */
export const loadFaces = () =>
  import("./faces.ts").then(
    (module) => {
      faces = module.default;
    },
    () => {},
  );

export function Face({ rival }: { rival: Rival }) {
  const shapes = faces[rival];
  const redraw = useRedraw();
  useEffect(() => void (shapes || loadFaces().then(() => redraw())), [rival]);
  return (
    <svg class="face" viewBox="-32 -32 64 64" stroke-linecap="round" aria-hidden="true">
      {shapes?.flatMap(([path, colour, width]) =>
        [1, -1].map((side) => (
          <path
            d={path}
            transform={`scale(${side} 1)`}
            fill={width ? "none" : colour}
            stroke={width ? colour : undefined}
            stroke-width={width}
          />
        )),
      )}
    </svg>
  );
}
