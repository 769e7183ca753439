import assert from "node:assert/strict";
import { test } from "node:test";
import { countryOf } from "../src/teach/country.ts";
import type { Chosen } from "../src/teach/desk/pieces.ts";
import { FIGURES } from "../src/teach/plans/figures.ts";
import "./storage.ts";

const { orderOf, readChoice, USUAL_CHOICE } = await import("../src/teach/desk/choice.ts");
const { chooserAddress, keepPiece, noteLink, pieces } = await import("../src/teach/desk/pieces.ts");
const { curriculaFor } = await import("../src/teach/plans/lessons.ts");

test("the chooser's address holds every choice", () => {
  const chosen: Chosen = {
    kinds: ["image", "axes"],
    level: 4,
    count: 60,
    straight: true,
    outlines: true,
    deck: "12",
  };
  assert.deepEqual(readChoice(chooserAddress(chosen).replace("#teachers/new/", "")), chosen);
});

test("an address may stop early, as a worksheet's does", () => {
  const read = readChoice("mend/straight");
  assert.deepEqual([read?.kinds, read?.level, read?.straight], [["mend"], 2, true]);
  assert.deepEqual(readChoice("")?.kinds, USUAL_CHOICE.kinds);
  for (const bad of ["circles", "axes+", "axes/6", "axes/2/0", "axes/2/61", "axes/2/5/bent"]) {
    assert.equal(readChoice(bad), undefined, bad);
  }
});

test("outlines are asked for only where there can be some", () => {
  const outlines = (changes: Partial<Chosen>) =>
    orderOf({ ...USUAL_CHOICE, outlines: true, ...changes })?.outlines;
  assert.equal(outlines({}), true);
  assert.equal(outlines({ kinds: ["axes", "best"] }), false);
  assert.equal(outlines({ deck: "easy" }), false);
});

test("two copies of a piece merge into the later one, with the links of both", async () => {
  const id = await keepPiece("Monday", FIGURES.fold);
  const before = await pieces.get(id);
  assert.ok(before);
  await noteLink(id, "here");
  const later = { ...before, title: "Tuesday", links: ["there"], changedAt: before.changedAt + 1 };
  await pieces.absorb("", [later]);
  await pieces.absorb("", [before]);
  assert.deepEqual(await pieces.get(id), { ...later, links: ["here", "there"] });
});

test("the teacher's own curriculum comes first, and none is left out", () => {
  const order = (...tags: string[]) => curriculaFor(countryOf(tags)).map(({ country }) => country);
  assert.deepEqual(order("en", "en-us"), ["US", "FR", "GB"]);
  assert.deepEqual(order("en-GB", "fr-FR"), ["GB", "FR", "US"]);
  assert.deepEqual(order("de-DE"), ["FR", "GB", "US"]);
});
