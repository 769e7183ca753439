// What `#class/…` projects: the game's cards, a lesson's figures, a class's puzzles, or a seed's.

import { useEffect } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { classReport } from "../../backend/classes/requests.ts";
import { go } from "../../platform/route.ts";
import { explainOrder, orderOf, readChoice } from "../desk/choice.ts";
import { FIGURES, LESSON_NAMES } from "../plans/figures.ts";
import { explainForClass } from "../report/useReport.ts";
import { readPlace } from "./address.ts";
import { Cards } from "./Cards.tsx";
import { Puzzles, type Source } from "./Puzzles.tsx";

const SEED = /\/seed=(\d{1,7})(?=\/|$)/;

/** `name` follows `figures/`. An address in place of puzzles leads to a screen that can help. */
function figuresOf(name: string): Source | string {
  const lesson = LESSON_NAMES.find((each) => each === name);
  const home = `#teachers/${name}`;
  return lesson ? { load: () => backend.puzzles({ questions: FIGURES[lesson] }), home } : home;
}

/** `source` starts with `puzzles`. Choices with no seed are for the chooser to show. */
function puzzlesOf(source: string): Source | string {
  const code = /\/from=(\w+)/.exec(source)?.[1];
  if (code) {
    const load = async () => (await classReport(code)).puzzles;
    return { load, explain: explainForClass, home: `t/${code}` };
  }
  const seed = SEED.exec(source)?.[1];
  const choices = source.replace(SEED, "").replace("puzzles", "");
  const chosen = readChoice(choices);
  const home = `#teachers/new${choices}`;
  const order = seed && chosen && orderOf(chosen, Number(seed));
  if (!order) return home;
  return {
    load: () => backend.puzzles(order),
    explain: explainOrder,
    straight: chosen.straight,
    home,
  };
}

export default function ProjectAddress({ detail }: { detail: string }) {
  const { source } = readPlace(detail);
  const [first, ...rest] = source.split("/");
  if (first !== "figures" && first !== "puzzles") return <Cards />;
  const found = first === "figures" ? figuresOf(rest.join("/")) : puzzlesOf(source);
  return typeof found === "string" ? <Redirect to={found} /> : <Puzzles key={source} {...found} />;
}

function Redirect({ to }: { to: string }) {
  useEffect(() => go(to, "replaceState"), [to]);
  return null;
}
