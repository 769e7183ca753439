import * as v from "valibot";
import { named, storedValue } from "../../platform/storage/index.ts";

export type Paper = "a4" | "letter";

export const chosenPaper = storedValue({
  key: "print",
  owner: "device",
  schema: v.object({ paper: v.nullable(named<Paper>()) }),
  initial: { paper: null },
  merge: (here) => here,
  label: "backup.preferences",
  upgrade: (old) => old.print,
});

const LETTER = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE".split(" ");

/** The paper of the first of the browser's languages that names a country. */
export function usualPaper(tags: readonly string[]): Paper {
  const [region = ""] = tags.flatMap((tag) => /-([a-z]{2})(?:-|$)/i.exec(tag)?.[1] ?? []);
  return LETTER.includes(region.toUpperCase()) ? "letter" : "a4";
}
