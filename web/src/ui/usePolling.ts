import { useEffect } from "preact/hooks";

/** Calls `ask` now, and `ms` after each answer while the page is in sight. New `inputs` start afresh. */
export function usePolling(
  ask: (isWanted: () => boolean) => Promise<void>,
  ms: number,
  inputs: unknown[],
): void {
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    const later = () => {
      if (wanted) timer = setTimeout(() => (document.hidden ? later() : now()), ms);
    };
    const now = () => ask(() => wanted).then(later);
    now();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
}
