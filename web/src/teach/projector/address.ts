// The projector's puzzles as an address. docs/players/teaching.md gives the form.

import { KINDS, MOST_PUZZLES_AT_ONCE, PUZZLE_LEVELS } from "../../facts.gen.ts";
import type { Kind } from "../../rules/marking.ts";
import type { Chosen } from "../desk/pieces.ts";
import { LESSON_NAMES, type LessonName } from "../plans/figures.ts";

const HIGHEST_LEVEL = Math.max(...PUZZLE_LEVELS);
const SEEDS = 1_000_000;

export interface Plan {
  chosen: Chosen;
  /** A lesson's own figures, in place of what is chosen. */
  lesson?: LessonName;
  /** The code of a class that this device leads, whose puzzles take the place of what is chosen. */
  from?: string;
  /** Without one, the teacher is still choosing. */
  seed?: number;
  /** The puzzle on show, from 1. */
  at: number;
  grid: boolean;
  marks: boolean;
}

/** The part of an address that means nothing. */
export interface Unknown {
  what: "kind" | "level" | "count" | "part";
  text: string;
}

export const newSeed = () => Math.floor(Math.random() * SEEDS);

export const isForPuzzles = (detail: string) => /^(puzzles|figures)(\/|$)/.test(detail);

const isWithin = (text: string, least: number, most: number) =>
  /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;

/** What an address leaves out or gets wrong is as in `usual`. */
export function readPlan(detail: string, usual: Chosen): { plan: Plan; unknown?: Unknown } {
  const [source, ...parts] = detail.split("/").filter(Boolean);
  const plan: Plan = { chosen: { ...usual }, at: 1, grid: false, marks: false };
  const refuse = (what: Unknown["what"], text: string) => ({
    plan: { ...plan, seed: undefined, lesson: undefined, from: undefined },
    unknown: { what, text: text.slice(0, 40) },
  });
  const bare: string[] = [];
  for (const part of parts) {
    const [name, value = ""] = part.split("=");
    if (part === "grid" || part === "marks") plan[part] = true;
    else if (part === "straight") plan.chosen.straight = true;
    else if (name === "deck" && value) plan.chosen.deck = value;
    else if (name === "from" && /^\w+$/.test(value)) plan.from = value;
    else if (name === "seed" && isWithin(value, 0, SEEDS)) plan.seed = Number(value);
    else if (name === "at" && isWithin(value, 1, MOST_PUZZLES_AT_ONCE + 1)) plan.at = Number(value);
    else if (part.includes("=")) return refuse("part", part);
    else bare.push(part);
  }
  if (source === "figures") {
    plan.lesson = LESSON_NAMES.find((name) => name === bare.join("/"));
    return plan.lesson ? { plan } : refuse("part", bare.join("/") || source);
  }
  const [kinds, level, count, extra] = bare;
  if (kinds) {
    const named = [...new Set(kinds.split("+"))];
    const stranger = named.find((kind) => !KINDS.includes(kind as Kind));
    if (stranger !== undefined) return refuse("kind", stranger || kinds);
    plan.chosen.kinds = named as Kind[];
  }
  if (level && !isWithin(level, 1, HIGHEST_LEVEL)) return refuse("level", level);
  plan.chosen.level = Number(level ?? usual.level);
  if (count && !isWithin(count, 1, MOST_PUZZLES_AT_ONCE)) return refuse("count", count);
  plan.chosen.count = Number(count ?? usual.count);
  return extra ? refuse("part", extra) : { plan };
}

export function linkTo({ chosen, lesson, from, seed, at, grid, marks }: Plan): string {
  const { kinds, level, count, straight, deck } = chosen;
  const source = lesson
    ? ["figures", lesson]
    : from
      ? ["puzzles", `from=${from}`]
      : ["puzzles", kinds.join("+"), level, count, straight && "straight", deck && `deck=${deck}`];
  const place = [seed !== undefined && `seed=${seed}`, at > 1 && `at=${at}`];
  return ["#class", ...source, grid && "grid", marks && "marks", ...place]
    .filter(Boolean)
    .join("/");
}
