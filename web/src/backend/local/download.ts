import { keepPart } from "../../platform/cache.ts";
import { EDITION, type Part, type Parts } from "../../platform/edition.ts";
import { takeNewerPage } from "../../platform/newerPage.ts";
import { BUILD, ROOT } from "../../platform/route.ts";
import { ApiError } from "../backend.ts";
import { starting } from "../starting.ts";
import { estimator } from "./timeLeft.ts";

/** A download that has brought nothing for this long has failed. */
const SILENCE_MS = 30_000;

let parts = EDITION.parts;
/** Parts that came whole, so that a second try fetches only the rest. */
const fetched = new Map<string, Blob>();
/** Parts to fetch past the browser's cache, which may hold the bad answer. */
const failed = new Set<string>();

export const urlOf = ({ url }: Part) => new URL(url, ROOT).href;

/** A server names its parts only when asked, and only for the page that it ships. */
export async function partsOfEdition(): Promise<Parts> {
  parts ??= await fetchJson<Parts>({ url: `python/${BUILD}.json`, size: 0 });
  return parts;
}

export async function fetchJson<T>(part: Part): Promise<T> {
  return new Response(await fetchPart(part))
    .json()
    .catch(() => Promise.reject(new ApiError("download_failed")));
}

/** Fetches parts side by side, and shows how far they have come. */
export async function download(wanted: Part[]): Promise<ArrayBuffer[]> {
  const missing = wanted.filter(({ url }) => !fetched.has(url));
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let come = 0;
  const secondsLeft = estimator();
  const began = performance.now();
  starting.share.value = total ? 0 : 1;
  starting.secondsLeft.value = 0;
  const count = (bytes: number) => {
    come += bytes;
    starting.share.value = come / total;
    starting.secondsLeft.value = secondsLeft(come / total, performance.now() - began);
  };
  const get = async (part: Part) => {
    const blob = fetched.get(part.url) ?? (await fetchPart(part, count));
    fetched.set(part.url, blob);
    return blob;
  };
  const coming = wanted.map(get);
  // Wait for every part, or a second try would fetch again a part that is still on its way.
  await Promise.allSettled(coming);
  const blobs = await Promise.all(coming);
  for (const { url } of wanted) fetched.delete(url);
  return Promise.all(blobs.map((blob) => blob.arrayBuffer()));
}

export async function fetchPart(part: Part, count?: (bytes: number) => void): Promise<Blob> {
  const giveUp = new AbortController();
  let timer = setTimeout(() => giveUp.abort(), SILENCE_MS);
  try {
    const cache = failed.delete(part.url) ? "reload" : "default";
    // A screen that someone has just asked for comes first.
    const response = await fetch(urlOf(part), { cache, priority: "low", signal: giveUp.signal });
    const reader = (response.body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
    const chunks = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => giveUp.abort(), SILENCE_MS);
      chunks.push(chunk.value);
      count?.(chunk.value.length);
    }
    const whole = new Blob(chunks);
    // A school's filter or a Wi-Fi's sign-in page may answer in the host's place.
    const isRightSize = !part.size || whole.size === part.size;
    if (response.ok && isRightSize) {
      await keepPart(response, whole);
      return whole;
    }
  } catch {
    // Whatever the cause, the remedy is to try again.
  } finally {
    clearTimeout(timer);
  }
  failed.add(part.url);
  // The host may have been upgraded, and have other parts now, or another page too.
  parts = EDITION.parts;
  takeNewerPage();
  throw new ApiError("download_failed");
}
