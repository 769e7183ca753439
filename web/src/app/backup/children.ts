// Children, each with their progress, into a backup and out of one.

import { addChild, knownChildren } from "../../profile/changes.ts";
import { type Child, NAMELESS, OWN_VALUES } from "../../profile/children.ts";
import { child as childShape, NAMES, type SavedChild, type Values } from "./format.ts";
import { ifRight } from "./shape.ts";
import { addValues, gatherValues } from "./values.ts";

const OWN = NAMES.filter((name) => OWN_VALUES.some((own) => own === name));
const COMMON = NAMES.filter((name) => !OWN.includes(name));

export function gatherProgress() {
  let { values, unread } = gatherValues(NAMELESS);
  const children: SavedChild[] = [];
  for (const child of knownChildren().filter(({ id }) => id)) {
    const own = child.first ? { values: {}, unread: 0 } : gatherValues(child);
    const saved = ifRight(childShape, { ...child, values: own.values });
    if (saved) children.push(saved);
    unread += saved ? own.unread : 1;
  }
  return { values, children, unread };
}

/**
 * A child is known by their id, not their name: two Léas' progress could never be parted again.
 * Progress with no name is the first child's.
 */
function here({ id, name }: Child, inFile: Child[]): Child {
  const known = knownChildren();
  const isNotInFile = (child: Child) => !inFile.some((other) => other.id === child.id);
  const found = name
    ? known.find((child) => child.id === id)
    : (known.find((child) => !child.name) ??
      known.find((child) => child.first && isNotInFile(child)));
  return found ?? addChild(name, id || undefined);
}

/** Gives how many named children are new here, and the names of the values that changed. */
export function addProgress(values: Partial<Values>, children: SavedChild[] = []) {
  const named = () => knownChildren().filter(({ name }) => name).length;
  const before = named();
  const changed = addValues(NAMELESS, values, COMMON);
  const all = children.some(({ first }) => first)
    ? children
    : [{ ...NAMELESS, values }, ...children];
  for (const saved of all) {
    const own = saved.first ? values : saved.values;
    if (!saved.name && !OWN.some((name) => own[name])) continue;
    changed.push(...addValues(here(saved, all), own, OWN));
  }
  return { children: named() - before, values: NAMES.filter((name) => changed.includes(name)) };
}
