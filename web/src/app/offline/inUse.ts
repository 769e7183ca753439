// Each tab that is in use holds a share of one lock, and a newer version waits for all of them.

import { cacheName } from "../../platform/cache.ts";

/** As in `service-worker.ts`. */
const lockName = () => `${cacheName()} in use`;

let share: { release(): void; released: Promise<unknown> } | undefined;

export function holdVersion(): void {
  if (share) return;
  let release = () => {};
  const done = new Promise<void>((resolve) => {
    release = resolve;
  });
  const released = navigator.locks.request(lockName(), { mode: "shared" }, () => {
    // The service worker has held a share for this tab since the tab began to load.
    navigator.serviceWorker.controller?.postMessage("holding");
    return done;
  });
  share = { release, released };
}

export async function releaseVersion(): Promise<void> {
  const held = share;
  share = undefined;
  held?.release();
  await held?.released;
}

export async function ifNobodyHolds(act: () => void): Promise<void> {
  await navigator.locks.request(lockName(), { ifAvailable: true }, (free) => free && act());
}
