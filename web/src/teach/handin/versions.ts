// A piece that is altered and sent again has several versions, each with a report of its own.

import { pack, unpack } from "../../learn/sets/link.ts";
import { union } from "../../platform/storage/index.ts";
import type { Question } from "../../protocol.gen.ts";
import { linkOf, type Piece } from "../desk/pieces.ts";
import { type Collected, type Pupil, pupilsOf, setsOf } from "./results.ts";

export interface Version {
  /** From 1, in the order of sending. */
  number: number;
  set: string;
  questions: Question[];
  /** The piece has these puzzles now. */
  isCurrent: boolean;
  pupils: Pupil[];
}

function untitled(link: string): string {
  const set = unpack(link);
  return typeof set === "string" ? link : pack({ ...set, title: "" });
}

/** Those that have results, the last to get one first. */
export function versionsOf(piece: Piece, all: Collected[]): Version[] {
  const sets = setsOf(all, piece.id);
  const sent = union(piece.links.map(untitled), [...sets].reverse());
  return sets.map((set) => {
    const read = unpack(set);
    return {
      number: sent.indexOf(set) + 1,
      set,
      questions: typeof read === "string" ? [] : read.questions,
      isCurrent: set === linkOf({ ...piece, title: "" }),
      pupils: pupilsOf(all, piece.id, set),
    };
  });
}
