// Addresses. All are relative to the page, so a proxy or a static host may add any prefix.

import { signal } from "@preact/signals";
import { HAS_SERVER } from "./edition.ts";
import { isAllStored } from "./storage/index.ts";

const script = (document.querySelector("script[type=module]") as HTMLScriptElement).src;
/** The first page's address. */
export const ROOT = HAS_SERVER ? new URL("..", script).href : location.href.replace(/#.*/, "");
export const BUILD = script.replace(/.*\/|\.js$/g, "");

/** The entries of the browser's history that this tab has come to, counted. */
const moves = signal(0);

function noteMove(): void {
  moves.value = moves.peek() + 1;
}

addEventListener("popstate", noteMove);

/** The address and what is kept with it. A component that reads them follows every move. */
export function visit(): { address: string; state: History["state"] } {
  moves.value;
  return { address: location.href, state: history.state ?? {} };
}

/** A table is `t/CODE`. Other screens are `#name` or `#name/detail`, which may follow a table. */
export function route(): { code: string | undefined; screen: string; detail: string } {
  const to = visit()
    .address.slice(ROOT.length)
    .replace(/^#t\/(\w+)\/?/, "t/$1#");
  const [, screen = "", detail = ""] = /#([^/]*)\/?(.*)/.exec(to) ?? [];
  return { code: /^t\/([^/?#]+)/.exec(to)?.[1], screen, detail };
}

/** Only a server knows of tables, and only of its own. Any other's address is all after the "#". */
const UNKNOWN_TO_HOST = HAS_SERVER ? /^t\/(L\w+)(#?)/ : /^t\/(\w+)(#?)/;

export const addressOf = (to: string) =>
  ROOT + to.replace(UNKNOWN_TO_HOST, (_, code, more) => `#t/${code}${more && "/"}`);

export function go(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", addressOf(to));
  scrollTo(0, 0);
  noteMove();
}

/** Opens a screen that an address alone does not give. Back and a reload find it by `visit().state`. */
export function enter(state: object, to?: string): void {
  history.pushState({ ...history.state, ...state }, "", to && addressOf(to));
  scrollTo(0, 0);
  noteMove();
}

export const leave = () => history.back();

/** A page older than its server reloads, once: a stale cache must not make it loop. */
export function reloadFor(build: string): void {
  if (build === BUILD || history.state?.reloadedFor === build) return;
  // An old page is better than a lost seat.
  if (!isAllStored()) return;
  history.replaceState({ reloadedFor: build }, "");
  location.reload();
}
