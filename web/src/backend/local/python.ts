// Asks Python, in its worker, and starts it first if need be. `browser/driver.py` answers.

import { ApiError } from "../backend.ts";
import { starting } from "../starting.ts";
import { download, partsOfEdition, urlOf } from "./download.ts";
import { Thread } from "./thread.ts";

const NEED_PAPER = ["pdf", "preview", "deck_file"];

/** The running Python. After a failure a new one takes over, since every table is stored. */
let thread: Thread | undefined;
let launching: Promise<Thread> | undefined;
const papers = new WeakMap<Thread, Promise<unknown>>();

export const isRunning = () => !!thread?.alive;

/** Fails with one of `NO_PYTHON`. The next call then tries again. */
export async function start(): Promise<Thread> {
  if (thread?.alive) return thread;
  launching ??= launch().finally(() => {
    launching = undefined;
  });
  return launching;
}

export async function ask<T>(name: string, args: unknown[], file?: ArrayBuffer): Promise<T> {
  // A new Python would not hold the table.
  if (name === "turn" && !isRunning()) throw new ApiError("python_failed");
  const python = thread?.alive ? thread : await whileSomeoneWaits(start());
  if (NEED_PAPER.includes(name)) await whileSomeoneWaits(loadPaper(python));
  const answer = await python.order([], { name, args: JSON.stringify(args), file });
  if (typeof answer !== "string") return answer as T;
  const { value, refusal } = JSON.parse(answer);
  if (refusal) throw new ApiError(refusal.code, refusal.params);
  return value;
}

async function launch(): Promise<Thread> {
  // Every browser that can run this page has WebAssembly, unless it is switched off.
  if (typeof WebAssembly === "undefined") throw new ApiError("no_webassembly");
  if (!("DecompressionStream" in self)) throw new ApiError("browser_too_old");
  const parts = await partsOfEdition();
  // The worker's script is downloaded too, so that the progress bar and the size check cover it.
  const [, ...packs] = await download([parts.worker, parts.runtime, parts.game]);
  try {
    const fresh = new Thread(new Worker(urlOf(parts.worker), { type: "module" }));
    await fresh.order(packs);
    thread = fresh;
    return fresh;
  } catch (error) {
    throw (error as ApiError).code === "download_failed" ? error : new ApiError("browser_too_old");
  }
}

function loadPaper(python: Thread): Promise<unknown> {
  const loading =
    papers.get(python) ??
    partsOfEdition()
      .then(({ paper }) => download([paper]))
      .then((packs) => python.order(packs));
  papers.set(python, loading);
  loading.catch(() => papers.delete(python));
  return loading;
}

function whileSomeoneWaits<T>(work: Promise<T>): Promise<T> {
  starting.waiting.value = starting.waiting.peek() + 1;
  return work.finally(() => starting.waiting.value--);
}
