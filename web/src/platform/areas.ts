// Words and styles come with their area. web/bundle.mjs wraps each import() of a component in `withArea`.

import { AREAS } from "words:all";
import { addWords } from "./words.ts";

/** Each area's style sheet, by its file's name. The single file has them all already. */
declare const SHEETS: Record<string, string>;

const loading = new Map<string, Promise<unknown>>();

function addSheet(area: string): Promise<unknown> | undefined {
  const sheet = SHEETS[area];
  if (!sheet) return undefined;
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: new URL(sheet, import.meta.url).href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

function load(area: string): Promise<unknown> | undefined {
  if (!loading.has(area)) loading.set(area, Promise.all([addWords(area), addSheet(area)]));
  return loading.get(area);
}

/** The module, once its area and those below it have come. A higher area's styles come later, and win. */
export async function withArea<T>(area: string, module: Promise<T>): Promise<T> {
  const areas = AREAS.slice(0, AREAS.indexOf(area) + 1);
  await Promise.all([module, ...areas.map(load)]);
  return module;
}
