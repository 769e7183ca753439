// Brings in a newer version, at a moment when every tab is at rest on the first page.

import { effect } from "@preact/signals";
import { starting } from "../../backend/starting.ts";
import { route } from "../../platform/route.ts";
import { isAllStored } from "../../platform/storage/index.ts";
import { holdVersion, ifNobodyHolds, releaseVersion } from "./inUse.ts";

/** Whether a reload would cost the player nothing. */
function isAtRest(): boolean {
  const { code, screen } = route();
  const typed = [...document.querySelectorAll("input")].some(({ value }) => value);
  const busy = starting.waiting.value || typed || document.querySelector("dialog");
  return isAllStored() && !code && !screen && !busy;
}

export function followUpdates(registration: ServiceWorkerRegistration): void {
  const version = registration.active;

  async function look(): Promise<void> {
    if (!isAtRest()) return holdVersion();
    // The newer worker has taken over, and has dropped this version's files.
    if (registration.active && registration.active !== version) return location.reload();
    await releaseVersion();
    if (!registration.waiting) return;
    await ifNobodyHolds(() => isAtRest() && registration.waiting?.postMessage("take over"));
  }

  effect(() => {
    // Follows what rest depends on, and looks once the screen that a change leads to is drawn.
    isAtRest();
    setTimeout(look);
  });
  navigator.serviceWorker.addEventListener("controllerchange", look);
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  // Browsers look for a new version when a page loads, which an installed one seldom does.
  const check = () => document.hidden || registration.update().then(look, look);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  follow();
  check();
}
