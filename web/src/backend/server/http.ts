import { ROOT } from "../../platform/route.ts";
import { ApiError } from "../backend.ts";

const WAIT_MS = 15_000;
const KEEP_TRYING_MS = 60_000;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 8000;

/** Doubles with each failure. Half of the wait is random, so that a class does not return at once. */
export const backoffMs = (failures: number, firstMs: number, lastMs: number): number =>
  Math.min(firstMs * 2 ** failures, lastMs) * (0.5 + Math.random() / 2);

interface Options extends RequestInit {
  /** Give the first answer, even if it says to try later. */
  once?: boolean;
  /** How long each try may take. */
  waitMs?: number;
}

/** The whole answer, asked for again while the server is busy. Throws only an `ApiError`. */
export async function call(path: string, options: Options = {}): Promise<Blob> {
  const until = performance.now() + (options.once ? 0 : KEEP_TRYING_MS);
  const screen = location.href;
  for (let failures = 0; ; failures++) {
    const { answer, status } = await tryOnce(path, options);
    if (answer instanceof Blob) return answer;
    // Only these refusals mean that nothing was done. Repeating after another could open two tables.
    const nothingDone = answer.code === "rate_limited" || answer.code === "server_full";
    const mayRepeat = nothingDone || (!options.method && (status === 429 || status === 503));
    if (!mayRepeat || performance.now() >= until) throw answer;
    const pause = backoffMs(failures, FIRST_RETRY_MS, LAST_RETRY_MS);
    await new Promise((resolve) => setTimeout(resolve, pause));
    // Someone who has gone to another screen no longer wants a table or a PDF.
    if (options.method && location.href !== screen) throw answer;
  }
}

export async function json<T>(path: string, options?: Options): Promise<T> {
  const text = await (await call(path, options)).text();
  try {
    return JSON.parse(text);
  } catch {
    // A Wi-Fi's sign-in page may answer in the server's place.
    throw new ApiError("bad_message");
  }
}

async function tryOnce(
  path: string,
  { waitMs = WAIT_MS, ...request }: Options,
): Promise<{ answer: Blob | ApiError; status: number }> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), waitMs);
  let status = 0;
  try {
    const response = await fetch(`${ROOT}api/${path}`, { ...request, signal: giveUp.signal });
    status = response.status;
    if (response.ok) return { answer: await response.blob(), status };
    const { code = "offline", params } = await response.json();
    return { answer: new ApiError(code, params), status };
  } catch {
    return { answer: new ApiError("offline"), status };
  } finally {
    clearTimeout(timer);
  }
}
