// What any screen may know of the copy that this browser keeps. app/offline/ makes it.

import { signal } from "@preact/signals";
import { EDITION } from "./edition.ts";
import { ROOT } from "./route.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The worker of another site, higher up on this host, may control the page too. */
const isKept =
  EDITION.kind !== "file" &&
  navigator.serviceWorker?.controller?.scriptURL === new URL("sw.js", ROOT).href;

export const offline = {
  /** "ready" means that everything for one device works with no network. */
  copy: signal<"none" | "saving" | "ready" | "failed">(isKept ? "ready" : "none"),
  /** The browser's own offer to add Miroir to the home screen, where it makes one. */
  install: signal<InstallPrompt>(),
};

addEventListener("beforeinstallprompt", (event) => {
  // Otherwise the phone's own banner could come up over a race.
  event.preventDefault();
  offline.install.value = event as InstallPrompt;
});
