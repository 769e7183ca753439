// The stored forms of a card and of answers to it.

import * as v from "valibot";
import type { Colour } from "./card.ts";
import { facings, LINES } from "./mirror.ts";

export const isCard = (code: unknown) =>
  typeof code === "string" && /^[RBGY.]{5}(\/[RBGY.]{5}){4}$/.test(code);

export const cardSchema = v.custom<string>(isCard);
export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Milliseconds since 1970, up to the last that a `Date` can hold. */
export const instantSchema = v.pipe(countSchema, v.maxValue(8.64e15));

export const lineSchema = v.picklist(LINES);
export const facingSchema = v.picklist(LINES.flatMap(facings));

export const viewSchema = v.pipe(
  v.object({ line: lineSchema, facing: facingSchema }),
  v.check(({ line, facing }) => facings(line).includes(facing)),
);

/** A line, a facing or a ball, as part of an answer. */
export const itemSchema = v.object({
  line: v.nullish(lineSchema),
  facing: v.nullish(facingSchema),
  x: v.nullish(v.number()),
  y: v.nullish(v.number()),
  colour: v.nullish(v.custom<Colour>((colour) => typeof colour === "string")),
});
