// Holds one whole version of Miroir, and answers for it. A newer worker waits until a page tells it
// to take over, or until every page is closed.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** `site/service_worker.py` writes this above the script. */
declare const COPY: {
  files: { url: string; revision: string | null; integrity: string }[];
  page: string;
  headers: Record<string, string>;
  hasServer: boolean;
};
/** TypeScript cannot know a page's globals and a service worker's in one program. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};
interface PageLoad {
  resultingClientId?: string;
  waitUntil(work: Promise<unknown>): void;
}

const SERVER_PATIENCE_MS = 2500;
/** A page that has not started by then never will. */
const LOADING_MS = 60_000;

const { scope } = self.registration;
const precache = new PrecacheController({
  cacheName: `miroir ${scope}`,
  // The browser's own cache may hold a wrong answer, which would spoil every later try.
  plugins: [{ requestWillFetch: async ({ request }) => new Request(request, { cache: "reload" }) }],
});
precache.precache(COPY.files);

// The host may have other pages beside ours, and they are left alone.
const OUR_PAGES = COPY.hasServer ? /^(t\/[^/]+\/?)?$/ : /^(index\.html)?$/;

function keptPage(): Response {
  const headers = { "Content-Type": "text/html; charset=utf-8", ...COPY.headers };
  return new Response(COPY.page.replaceAll('="./', `="${scope}`), { headers });
}

/** A server's own page comes first, since it is the one that speaks that server's protocol. */
async function serversPage(request: Request): Promise<Response> {
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, SERVER_PATIENCE_MS));
  const response = await Promise.race([fetch(request), silence]).catch(() => undefined);
  // A proxy answers 502 or the like for a server that is down.
  return response && response.status < 500 ? response : keptPage();
}

/** What ends the share that is held for each loading tab, by the tab's id. */
const loading = new Map<string, () => void>();

/** A tab that loads or reloads has no script yet, to hold its share of the lock in `inUse.ts`. */
async function holdVersionFor(tab: string): Promise<void> {
  const started = new Promise<void>((resolve) => {
    loading.set(tab, resolve);
    setTimeout(resolve, LOADING_MS);
  });
  await navigator.locks?.request(`miroir ${scope} in use`, { mode: "shared" }, () => started);
  loading.delete(tab);
}

function isOurPage({ origin, pathname }: URL): boolean {
  const address = origin + pathname;
  return address.startsWith(scope) && OUR_PAGES.test(address.slice(scope.length));
}

registerRoute(
  ({ request, url }) => request.mode === "navigate" && isOurPage(url),
  async ({ request, event }) => {
    const load = event as unknown as PageLoad;
    if (load.resultingClientId) load.waitUntil(holdVersionFor(load.resultingClientId));
    return COPY.hasServer ? serversPage(request) : keptPage();
  },
);
// `device/newerPage.ts` asks what a reload would bring.
registerRoute(
  ({ url }) => !COPY.hasServer && isOurPage(url),
  async () => keptPage(),
);
registerRoute(new PrecacheRoute(precache));

// So that the page of the first visit can go offline too, without a reload.
addEventListener("activate", () => self.clients.claim());
addEventListener("message", ({ data, source }) => {
  if (data === "take over") self.skipWaiting();
  if (data === "holding") loading.get((source as unknown as { id: string }).id)?.();
});
