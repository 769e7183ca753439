// Which Miroir this is. `miroir site` adds an edition to the page, and a server adds none.

import type { System } from "./system.ts";

export interface Part {
  url: string;
  size: number;
}

/** Python, the QR reader, the licences and the cards dealt beforehand: see `site/editions.py`. */
export type Parts = Record<
  "worker" | "runtime" | "game" | "paper" | "scanner" | "zxing" | "licences" | "stock",
  Part
>;

interface Edition {
  kind: "server" | "site" | "file";
  /** Where links for other people should point. */
  publicUrl?: string | null;
  /** Where to download the program to double-click. */
  programs?: Record<System, string> | null;
  parts?: Parts;
}

const given = document.querySelector("#edition")?.textContent;
export const EDITION: Edition = given ? JSON.parse(given) : { kind: "server" };
export const HAS_SERVER = EDITION.kind === "server";
/** Whether that server is the program to double-click, whose host has no terminal. */
export const IS_PROGRAM = !!document.querySelector("html[data-program]");

/** Whether a table is kept in this browser. A server's codes never hold an L. */
export const isLocal = (code: string) => code.startsWith("L");
