// Adding, choosing, renaming and removing children.

import { freshId } from "../platform/ids.ts";
import {
  type Child,
  children,
  currentChild,
  OWN_VALUES,
  storedChildren,
  storedFor,
} from "./children.ts";

export const MOST_CHILDREN = 60;

const keep = (list: Child[], current = currentChild().id) =>
  storedChildren.set({ ...storedChildren.get(), list, current });

export const hasProgress = (child: Child) =>
  OWN_VALUES.some((name) => Object.keys(storedFor(child, name, {}).get()).length);

/** All but a nameless child who has done nothing. */
export const knownChildren = () => children().filter((child) => child.name || hasProgress(child));

const tidy = (name: string) => name.normalize().trim().replace(/\s+/g, " ");

export const namesake = (name: string, among: Child[] = children()) =>
  among.find((child) => child.name.toLowerCase() === tidy(name).toLowerCase());

/** A second Léa is "Léa 2". */
function freeName(name: string, others: Child[]): string {
  let free = tidy(name);
  for (let n = 2; free && namesake(free, others); n++) free = `${tidy(name)} ${n}`;
  return free;
}

export const chooseChild = ({ id }: Child) => keep(children(), id);

/** Whoever was playing still is. */
export function addChild(name: string, id = freshId()): Child {
  const others = knownChildren();
  // Only a nameless child takes the plain keys from among others: an old backup's values go there.
  const first = !others.length || (!name && !others.some((child) => child.first));
  const child = {
    id: first && !name ? "" : id,
    name: freeName(name, others),
    ...(first && { first }),
  };
  keep([...others, child]);
  return child;
}

export function renameChild(child: Child, name: string): Child {
  const others = children().filter(({ id }) => id !== child.id);
  // With a name comes an id, by which a backup tells this child from another device's first.
  const renamed = { ...child, id: child.id || freshId(), name: freeName(name, others) };
  const { id: current } = currentChild();
  keep(
    children().map((each) => (each.id === child.id ? renamed : each)),
    current === child.id ? renamed.id : current,
  );
  return renamed;
}

/** Erases their progress too. */
export function removeChild(child: Child): void {
  keep(children().filter(({ id }) => id !== child.id));
  for (const name of OWN_VALUES) storedFor(child, name, {}).set({});
}
