import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

let waiting = 0;

/** Draws its children in a frame of their own: drawing several pictures at once stalls a slow phone. */
export function InOwnFrame({ wanted, children }: { wanted: boolean; children: ComponentChildren }) {
  const [hasCome, setHasCome] = useState(!wanted);
  useLayoutEffect(() => {
    if (hasCome) return;
    // The first frame is busy with the rest of the screen.
    let frames = 1 + ++waiting;
    const count = () => {
      if (--frames) request = requestAnimationFrame(count);
      else setHasCome(true);
    };
    let request = requestAnimationFrame(count);
    return () => {
      waiting--;
      cancelAnimationFrame(request);
    };
  }, [hasCome]);
  return hasCome || !wanted ? children : null;
}
