// A tab may stay open while its host is upgraded, and then want a file that has gone.

import { EDITION } from "./edition.ts";
import { ROOT, reloadFor } from "./route.ts";

const PATIENCE_MS = 3000;
const HASHED_FILES = /assets\/\w+-[A-Z0-9]{8}\.\w+/g;

/** For when a file did not come. Tells whether the page is out of date, and reloads if that is safe. */
export async function takeNewerPage(): Promise<boolean> {
  if (EDITION.kind === "file") return false;
  const files = (await hostsPage()).match(HASHED_FILES);
  const newFile = files?.find((file) => !document.documentElement.outerHTML.includes(file));
  if (newFile) reloadFor(newFile);
  return !!newFile;
}

/** What a reload would bring, or nothing if the host does not answer. */
function hostsPage(): Promise<string> {
  const page = fetch(ROOT, { cache: "no-store" }).then((response) => response.text());
  const silence = new Promise<string>((resolve) => setTimeout(resolve, PATIENCE_MS, ""));
  return Promise.race([page, silence]).catch(() => "");
}
