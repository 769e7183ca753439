/** Keeps the screen lit until the result is called. Browsers offer this on HTTPS and localhost. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const take = () => {
    // A phone that is saving its battery refuses, and then dims as usual.
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  take();
  // A tab loses its lock when it is hidden.
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    lock?.then((held) => held?.release());
  };
}
