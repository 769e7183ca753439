// Progress and preferences, into a backup and out of one.

import { USUAL_PREFERENCES } from "../../platform/preferences.ts";
import { merged } from "../../play/results/results.ts";
import { type Child, storedFor } from "../../profile/children.ts";
import { NAMES, type Name, VALUES, type Values } from "./format.ts";
import { ifRight, type Shape } from "./shape.ts";

type Day = Values["practice.daily"]["days"][string];

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A day that counts for the streak is best. Then one solved in fewer tries, or played further. */
function merit({ tries, solved, late }: Day): number {
  const counts = !late && (solved || tries.length === 3);
  return (counts ? 100 : 0) + (solved ? 10 - tries.length : tries.length);
}

function higherOfEach(here: Record<string, number>, file: Record<string, number>) {
  const higher = Object.entries(file).filter(([key, n]) => n > (here[key] ?? 0));
  return { ...here, ...Object.fromEntries(higher) };
}

/** Of two attempts at one link, the one that went further. */
function furthest<T extends { link: string }>(here: T[], file: T[], steps: (of: T) => unknown[]) {
  const byLink = new Map(here.map((attempt) => [attempt.link, attempt]));
  for (const attempt of file) {
    const own = byLink.get(attempt.link);
    if (!own || steps(attempt).length > steps(own).length) byLink.set(attempt.link, attempt);
  }
  return [...byLink.values()];
}

/** What to keep, of a value that is both here and in the file. */
const MERGES: { [N in Name]: (here: Values[N], file: Values[N]) => Values[N] } = {
  // Streaks are counted from the days, so two browsers' streaks join up.
  "practice.daily": (here, file) => {
    const days = { ...here.days };
    for (const [date, day] of Object.entries(file.days)) {
      const own = days[date];
      if (!own || merit(day) > merit(own)) days[date] = day;
    }
    return { days };
  },
  "practice.course": (here, file) => ({
    stars: higherOfEach(here.stars, file.stars),
    last: Math.max(here.last, file.last),
    lost: file.lost ? higherOfEach(here.lost ?? {}, file.lost) : here.lost,
  }),
  "practice.endless": (here, file) => ({ ...here, solved: higherOfEach(here.solved, file.solved) }),
  // Not the sum of the cards solved, which would grow with each load.
  "practice.line": (here, file) => ({
    rung: Math.max(here.rung, file.rung),
    run: file.solved > here.solved ? file.run : here.run,
    solved: Math.max(here.solved, file.solved),
  }),
  "practice.sprint": (here, file) => ({ best: Math.max(here.best, file.best) }),
  "practice.image": (here, file) => ({
    stars: Array.from({ length: Math.max(here.stars.length, file.stars.length) }, (_, n) =>
      Math.max(here.stars[n] ?? 0, file.stars[n] ?? 0),
    ),
  }),
  challenges: (here, file) => ({ list: furthest(here.list, file.list, (each) => each.moves) }),
  sets: (here, file) => ({ list: furthest(here.list, file.list, (each) => each.answers) }),
  rivals: (here, file) => ({ beaten: [...new Set([...here.beaten, ...file.beaten])] }),
  // A choice that was made in this browser stands.
  preferences: (here, file) => {
    const isUsual = ([name, value]: [string, unknown]) =>
      isSame(value, USUAL_PREFERENCES[name as keyof typeof here]);
    const chosen = (all: object) => Object.entries(all).filter((entry) => !isUsual(entry));
    return { ...here, ...Object.fromEntries([...chosen(file), ...chosen(here)]) };
  },
  results: (here, file) => ({ list: merged(here.list, file.list) }),
  print: (here) => here,
  freshCards: (here) => here,
};

const storage = (child: Child, name: Name) => storedFor<object>(child, name, {});

const read = <N extends Name>(child: Child, name: N) =>
  ifRight(VALUES[name] as Shape<Values[N]>, storage(child, name).get());

export function gatherValues(child: Child): { values: Partial<Values>; unread: number } {
  const names = NAMES.filter((name) => !isSame(storage(child, name).get(), {}));
  return {
    values: Object.fromEntries(names.map((name) => [name, read(child, name)])),
    unread: names.filter((name) => !read(child, name)).length,
  };
}

function addValue<N extends Name>(child: Child, name: N, given: Values[N] | undefined): boolean {
  if (!given) return false;
  const here = read(child, name);
  const both = here ? MERGES[name](here, given) : given;
  if (isSame(both, here)) return false;
  // Fields that only a later release knows stay as they are.
  storage(child, name).set({ ...storage(child, name).get(), ...both });
  return true;
}

/** Gives the names of those that changed. */
export const addValues = (child: Child, values: Partial<Values>, names: Name[]) =>
  names.filter((name) => addValue(child, name, values[name]));
