import assert from "node:assert/strict";
import { test } from "node:test";
import { dateInWords } from "../src/platform/dates.ts";

test("only French, and only the first of the month, has an ordinal", () => {
  const long = (date: string, locale: string) =>
    dateInWords(date, locale, { dateStyle: "long", timeZone: "UTC" });
  assert.equal(long("2026-01-01", "fr-CA"), "1er janvier 2026");
  assert.equal(long("2026-01-11", "fr"), "11 janvier 2026");
  assert.equal(long("2026-01-01", "en-GB"), "1 January 2026");
});
