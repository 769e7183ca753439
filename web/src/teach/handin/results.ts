// The results that a teacher has collected, and the pupils that they make. No DOM.

import * as v from "valibot";
import { type FirstAnswer, firstAnswer } from "../../learn/sets/work.ts";
import { crc32 } from "../../platform/crc32.ts";
import { storedRecords } from "../../platform/storage/index.ts";
import { t } from "../../platform/words.ts";
import { freeName } from "../../profile/profiles.ts";
import { countSchema, instantSchema } from "../../rules/schemas.ts";

/** What one profile, on one device, has handed in for one set. */
const schema = v.object({
  piece: v.string(),
  /** The set's link without its title, so that renaming a piece does not split its report. */
  set: v.string(),
  /** The pupil's number in the result's link. */
  sender: countSchema,
  /** The same as `sender`, until the teacher joins this result to another. */
  pupil: countSchema,
  name: v.string(),
  answers: v.array(firstAnswer),
  /** By the pupil's device. */
  answeredAt: instantSchema,
  arrivedAt: instantSchema,
  /** When the teacher last renamed or joined it. */
  editedAt: v.optional(instantSchema, 0),
});
export type Collected = v.InferOutput<typeof schema>;

export const idOf = ({ piece, set, sender }: Collected) => `${piece}/${crc32(set)}/${sender}`;

const extended = (first: FirstAnswer[], later: FirstAnswer[]) => [
  ...first,
  ...later.slice(first.length),
];

/** First answers stand, and so do the teacher's changes. */
export function merged(here: Collected, other: Collected): Collected {
  const { name, pupil, editedAt } = other.editedAt > here.editedAt ? other : here;
  const answers = extended(here.answers, other.answers);
  return { ...here, name: name || other.name, pupil, editedAt, answers };
}

export const collected = storedRecords({
  key: "collected",
  owner: "device",
  schema,
  id: idOf,
  merge: merged,
  label: "backup.collected",
  // Joined results are one pupil's.
  count: (all) => new Set(all.map((result) => idOf({ ...result, sender: result.pupil }))).size,
});

export interface Pupil {
  number: number;
  /** Unlike that of any other pupil of the set. */
  name: string;
  answers: FirstAnswer[];
  /** Several, if the teacher has joined them. */
  results: Collected[];
}

/** In the order in which they came. A second Léa is "Léa 2". */
export function pupilsOf(all: Collected[], piece: string, set: string): Pupil[] {
  const ofSet = all.filter((result) => result.piece === piece && result.set === set);
  ofSet.sort((a, b) => a.arrivedAt - b.arrivedAt);
  const pupils: Pupil[] = [];
  for (const number of new Set(ofSet.map(({ pupil }) => pupil))) {
    const results = ofSet.filter(({ pupil }) => pupil === number);
    const taken = pupils.map(({ name }) => name);
    const name = freeName(results[0]?.name || t("collect.unnamed"), taken);
    const earliestFirst = [...results].sort((a, b) => a.answeredAt - b.answeredAt);
    const answers = earliestFirst.map((result) => result.answers).reduce(extended);
    pupils.push({ number, name, answers, results });
  }
  return pupils;
}

/** The sets of a piece that have results, the last to get one first. An altered piece has several. */
export function setsOf(all: Collected[], piece: string): string[] {
  const ofPiece = all.filter((result) => result.piece === piece);
  return [...new Set(ofPiece.sort((a, b) => b.arrivedAt - a.arrivedAt).map(({ set }) => set))];
}

function edit(results: Collected[], changes: Partial<Collected>) {
  const edited = { ...changes, editedAt: Date.now() };
  const one = (result: Collected) =>
    collected.update(idOf(result), (stored) => stored && { ...stored, ...edited });
  return Promise.all(results.map(one));
}

export const renamePupil = ({ results }: Pupil, name: string) =>
  edit(results, { name: name.trim() });

/** Both results are kept, so that either can be scanned again. */
export const joinPupils = (leaving: Pupil, staying: Pupil) =>
  edit([...leaving.results, ...staying.results], {
    pupil: staying.number,
    name: staying.results[0]?.name ?? "",
  });

export const deleteResults = (results: Collected[]) =>
  Promise.all(results.map((result) => collected.remove(idOf(result))));

export const deleteResultsOf = async (piece: string) =>
  deleteResults((await collected.all()).filter((result) => result.piece === piece));
