// The children who keep their own progress on this device. See docs/programmers/formats.md.

import { type Stored, stored } from "../platform/stored.ts";

export interface Child {
  id: string;
  /** Empty for whoever played before any name was given. */
  name: string;
  /** Their values are under the plain keys, which date from before there were names. */
  first?: boolean;
}

/** What each child has their own of. */
export const OWN_VALUES = [
  "practice.course",
  "practice.daily",
  "practice.endless",
  "practice.image",
  "practice.line",
  "practice.sprint",
  "sets",
] as const;
type OwnValue = (typeof OWN_VALUES)[number];

export const NAMELESS: Child = { id: "", name: "", first: true };

export const storedChildren = stored("children", { list: [] as Child[], current: "" });

/** Never empty. */
export function children(): [Child, ...Child[]] {
  const { list } = storedChildren.get();
  const [one = NAMELESS, ...others] = (Array.isArray(list) ? list : []).filter(
    (child) => typeof child?.id === "string" && typeof child.name === "string",
  );
  return [one, ...others];
}

export function currentChild(): Child {
  const { current } = storedChildren.get();
  return children().find(({ id }) => id === current) ?? children()[0];
}

export const storedFor = <T extends object>({ id, first }: Child, name: string, initial: T) =>
  stored(first ? name : `${name}@${id}`, initial);

/** Like `stored`, for whichever child is playing at each call. */
export const storedPerChild = <T extends object>(name: OwnValue, initial: T): Stored<T> => ({
  get: () => storedFor(currentChild(), name, initial).get(),
  set: (value) => storedFor(currentChild(), name, initial).set(value),
});
