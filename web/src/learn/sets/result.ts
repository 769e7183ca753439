// A pupil's result as a link. docs/programmers/formats.md gives the format.

import { crc32 } from "../../platform/crc32.ts";
import {
  BadLink,
  type Fault,
  packBytes,
  packLink,
  packNumber,
  type Reader,
  unpackLink,
} from "../../platform/packing.ts";
import type { Item } from "../../protocol.gen.ts";
import { COLOURS, PLACES } from "../../rules/card.ts";
import { LINES, viewsOf } from "../../rules/mirror.ts";
import { MOST_PUZZLES, packList } from "./link.ts";
import type { FirstAnswer, Work } from "./work.ts";

export interface SetResult {
  /** The `checkOf` the set's link. */
  set: number;
  /** Made from the profile's id, to tell two pupils of one name apart. */
  pupil: number;
  name: string;
  /** The last answer's time, by the pupil's device. */
  answeredAt: number;
  answers: FirstAnswer[];
}

const VERSION = "R1";
const MOST_NAME_BYTES = 900;
// A link holds positions in this list, so it may only grow at the end.
const ITEMS: Item[] = [
  ...LINES.map((line) => ({ line })),
  ...LINES.flatMap(viewsOf),
  ...PLACES.flatMap(([x, y]) => COLOURS.map((colour) => ({ x, y, colour }))),
];

const keyOf = ({ line, facing, x, y, colour }: Item) => [line, facing, x, y, colour].join();
const ITEM_KEYS = ITEMS.map(keyOf);
const packItem = (item: Item) => packNumber(ITEM_KEYS.indexOf(keyOf(item)), 2);

/** The check that ends a link, which is enough to find a set among a teacher's own. */
export const checkOf = (link: string) => Number.parseInt(link.slice(-8), 16);

export function packResult({ id, name }: { id: string; name: string }, work: Work): string {
  const bytes = new TextEncoder().encode(name).slice(0, MOST_NAME_BYTES);
  const packAnswer = ({ answer, hinted }: FirstAnswer) =>
    packNumber(hinted ? 1 : 0, 1) + packList(answer, packItem);
  return packLink(VERSION, [
    packNumber(checkOf(work.link), 6),
    packNumber(Number.parseInt(crc32(id), 16), 6),
    packNumber(Math.floor(work.answeredAt / 1000), 6),
    packNumber(bytes.length, 2),
    packBytes(bytes),
    packList(work.answers, packAnswer),
  ]);
}

function readAnswer(from: Reader): FirstAnswer {
  const hinted = from.number(1, 1) === 1;
  const answer = Array.from({ length: from.number(1) }, () => {
    const item = ITEMS[from.number(2)];
    if (!item) throw new BadLink("newer");
    return item;
  });
  return hinted ? { answer, hinted } : { answer };
}

function readResult(from: Reader): SetResult {
  return {
    set: from.number(6),
    pupil: from.number(6),
    answeredAt: from.number(6) * 1000,
    name: from.text(from.number(2, MOST_NAME_BYTES)),
    answers: Array.from({ length: from.number(1, MOST_PUZZLES) }, () => readAnswer(from)),
  };
}

export function unpackResult(packed: string): SetResult | Fault | "other" {
  const result = unpackLink(packed, VERSION, readResult);
  return result === "newer" && !packed.startsWith("R") ? "other" : result;
}
