import * as v from "valibot";
import { named, storedValue } from "../../platform/storage/index.ts";
import { countryOf } from "../country.ts";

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

export const usualPaper = (tags: readonly string[]): Paper =>
  LETTER.includes(countryOf(tags)) ? "letter" : "a4";
