// The terms in which puzzles are marked.

import type { Item, Mistake, Puzzle } from "../protocol.gen.ts";

export type Kind = Puzzle["kind"];
export type MistakeName = Mistake["name"];

const textOf = ({ line, facing, x, y, colour }: Item) => [line, facing, x, y, colour].join();

export const includes = (items: Item[], item: Item) => items.map(textOf).includes(textOf(item));
