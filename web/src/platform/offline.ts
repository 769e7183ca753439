// What any screen may know of the copy that this browser keeps. connection/offline/ makes it.

import { EDITION } from "./edition.ts";
import { ROOT } from "./route.ts";
import { device } from "./signal.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The worker of another site, higher up on this host, may control the page too. */
const isKept =
  EDITION.kind !== "file" &&
  navigator.serviceWorker?.controller?.scriptURL === new URL("sw.js", ROOT).href;

export const offline = {
  /** "ready" means that everything for one device works with no network. */
  copy: (isKept ? "ready" : "none") as "none" | "saving" | "ready" | "failed",
  /** The browser's own offer to add Miroir to the home screen, where it makes one. */
  install: undefined as InstallPrompt | undefined,
};

export function noteOffline(changes: Partial<typeof offline>): void {
  Object.assign(offline, changes);
  device.changed();
}

addEventListener("beforeinstallprompt", (event) => {
  // Or a phone's banner could come up over a race.
  event.preventDefault();
  noteOffline({ install: event as InstallPrompt });
});
