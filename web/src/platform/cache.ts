// Where the offline copy's files are. The page and the service worker both write there.

import { EDITION } from "./edition.ts";
import { offline } from "./offline.ts";
import { ROOT } from "./route.ts";

/** The service worker's scope. One host may have several Miroirs, each in its folder. */
export const scope = () => new URL(".", ROOT).href;
/** As in `service-worker.ts`. */
export const cacheName = () => `miroir ${scope()}`;

/** Hands a download to the service worker, which then need not fetch it a second time. */
export async function keepPart(response: Response, content: Blob): Promise<void> {
  // A site's first download may end before the code that makes the copy has come.
  const wanted =
    EDITION.kind === "site" ? offline.copy.value !== "ready" : offline.copy.value === "saving";
  if (!wanted || !self.caches) return;
  await caches
    .open(cacheName())
    .then((cache) => cache.put(response.url, new Response(content, response)))
    // The service worker will try for itself, and its failure is the one that is shown.
    .catch(() => {});
}
