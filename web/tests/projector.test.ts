import assert from "node:assert/strict";
import { test } from "node:test";
import "./storage.ts";

const { FIGURES, LESSON_NAMES } = await import("../src/teach/plans/figures.ts");
const { LESSONS, minutesOf, projectorLink } = await import("../src/teach/plans/lessons.ts");
const { readPlace, withPlace } = await import("../src/teach/projector/address.ts");

test("an address holds the place reached, whatever the puzzles are", () => {
  const place = { at: 7, grid: true, marks: true };
  const source = "puzzles/mend+best/5/60/straight/deck=k3/seed=0";
  assert.deepEqual(readPlace(withPlace(source, place)), { source, place });
  assert.deepEqual(readPlace("puzzles/grid/marks/seed=0/at=7"), {
    source: "puzzles/seed=0",
    place,
  });
});

test("a damaged place is not taken for one", () => {
  for (const detail of ["figures/fold/at=0", "figures/fold/mar", "figures/fold/at=x"]) {
    assert.equal(readPlace(detail).source, detail);
  }
});

test("each lesson lasts 45 minutes, and its links open each of its figures", () => {
  for (const name of LESSON_NAMES) {
    assert.equal(minutesOf(LESSONS[name]), 45);
    const figures = new Set(LESSONS[name].steps.flatMap(({ figures }) => figures));
    const links = [...figures].map((figure) => readPlace(projectorLink(name, figure)));
    assert.deepEqual(
      links.map(({ source, place }) => [source, place.at]),
      FIGURES[name].map((_, index) => [`#class/figures/${name}`, index + 1]),
    );
  }
});
