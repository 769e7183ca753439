// Makes and removes the copy of Miroir that lets this browser play with no network.

import { download, partsOfEdition } from "../../backend/local/download.ts";
import { start } from "../../backend/local/python.ts";
import { cacheName, scope } from "../../platform/cache.ts";
import { EDITION } from "../../platform/edition.ts";
import { offline } from "../../platform/offline.ts";
import { isAllStored } from "../../platform/storage/index.ts";
import { followUpdates } from "./updates.ts";

/** Not on plain http, nor in some private windows. */
export const CAN_KEEP = EDITION.kind !== "file" && "serviceWorker" in navigator;

/** A browser that refuses all storage refuses to say, too. */
async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(scope()).catch(() => undefined);
  // It may be that of another site, higher up on this host.
  return found?.scope === scope() ? found : undefined;
}

let lookedAfter = false;

/** Call it as the page opens. A site keeps itself, and a server's page waits to be asked. */
export async function lookAfterCopy(): Promise<void> {
  if (!CAN_KEEP || lookedAfter) return;
  lookedAfter = true;
  const found = await registration();
  if (found?.active) useCopy(found);
  else if (EDITION.kind === "site") await keep();
}

export async function keep(): Promise<void> {
  if (offline.copy.value === "saving" || offline.copy.value === "ready") return;
  offline.copy.value = "saving";
  try {
    await downloadPython();
    const made = await navigator.serviceWorker.register(`${scope()}sw.js`);
    await installed(made);
    useCopy(made);
  } catch {
    offline.copy.value = "failed";
    addEventListener("online", keep, { once: true });
  }
}

/** Games, decks and progress stay. */
export async function removeCopy(): Promise<void> {
  removeEventListener("online", keep);
  await (await registration())?.unregister();
  await caches.delete(cacheName());
  offline.copy.value = "none";
  // The worker serves an open page to its end, and would store again what that page asks for.
  if (isAllStored()) location.reload();
}

/** The page fetches the large parts itself: it can show progress, and a site needs them at once. */
async function downloadPython(): Promise<void> {
  if (EDITION.kind === "site") {
    // A browser that cannot run Python can still keep all that does without it.
    await start().catch((error) => error.code === "download_failed" && Promise.reject(error));
  } else {
    const { worker, runtime, game, paper } = await partsOfEdition();
    await download([worker, runtime, game, paper]);
  }
}

function installed({ installing, waiting, active }: ServiceWorkerRegistration): Promise<unknown> {
  const worker = installing ?? waiting ?? active;
  return new Promise((resolve, reject) => {
    const look = () => {
      if (!worker || worker.state === "redundant") reject();
      else if (worker.state === "activated" || (active && worker.state === "installed")) resolve(0);
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}

function useCopy(found: ServiceWorkerRegistration): void {
  offline.copy.value = "ready";
  followUpdates(found);
}
