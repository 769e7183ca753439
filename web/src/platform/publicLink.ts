import { EDITION } from "./edition.ts";
import { ROOT } from "./route.ts";

/** Where other people find this page. Nobody else can open a file on someone's disk. */
export const PUBLIC_ROOT = EDITION.publicUrl ?? (/^https?:/.test(ROOT) ? ROOT : null);

/** A screen's link for other people, if there can be one. */
export const publicLink = (to: string) => PUBLIC_ROOT && PUBLIC_ROOT + to;
