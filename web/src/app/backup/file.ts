// The saved file. Every version must load in every later release.

import * as v from "valibot";
import { FORMAT, isBackup } from "../../platform/backupFormat.ts";
import type { Released, Stored } from "../../platform/storage/index.ts";
import { profileSchema } from "../../profile/profiles.ts";
import { OF_DEVICE, OF_PROFILE } from "./declarations.ts";
import { gameSchema } from "./games.ts";
import { peopleIn } from "./released.ts";

const VERSION = 2;

/** Each declaration's items, by its key. */
const valuesOf = (declarations: Stored[]) =>
  v.object(
    Object.fromEntries(
      declarations
        .filter(({ travels }) => travels)
        .map(({ key, schema }) => [key, v.optional(v.array(schema))]),
    ),
  );

const schema = v.object({
  games: v.array(gameSchema),
  values: valuesOf(OF_DEVICE),
  profiles: v.array(v.object({ ...profileSchema.entries, values: valuesOf(OF_PROFILE) })),
});
export type Backup = v.InferOutput<typeof schema>;
export type SavedProfile = Backup["profiles"][number];

type Fault = "unreadable" | "empty" | "notText" | "other" | "cut" | "newer" | "wrongValue";

export class BadFile extends Error {
  readonly fault: Fault;
  /** Of a wrong value. */
  readonly path: string;

  constructor(fault: Fault, path = "") {
    super(`${fault} ${path}`);
    this.fault = fault;
    this.path = path;
  }
}

export const toFile = (backup: Backup) =>
  new Blob([JSON.stringify({ format: FORMAT, version: VERSION, ...backup })], {
    type: "application/json",
  });

/** Checks all of the file. Throws only a `BadFile`. */
export async function fromFile(file: Blob): Promise<Backup> {
  const content = parsed(await textOf(file));
  if (content.format !== FORMAT) throw new BadFile("other");
  const { version } = checked(v.object({ version: v.pipe(v.number(), v.minValue(1)) }), content);
  if (version > VERSION) throw new BadFile("newer");
  return checked(schema, version === 1 ? fromVersion1(content) : content);
}

function checked<T>(schema: v.GenericSchema<unknown, T>, content: unknown): T {
  const read = v.safeParse(schema, content, { abortEarly: true });
  if (read.success) return read.output;
  throw new BadFile("wrongValue", v.getDotPath(read.issues[0]) ?? "");
}

const anyObject = v.looseObject({ list: v.optional(v.array(v.unknown())) });
const anyValues = v.record(v.string(), anyObject);
const child = v.looseObject({ id: v.string(), name: v.string(), values: anyValues });
const version1 = v.object({
  games: v.array(v.looseObject({})),
  decks: v.array(v.unknown()),
  values: anyValues,
  children: v.optional(v.array(child), []),
});

/** It held a browser's keys, a little rearranged. */
function fromVersion1(content: Released) {
  const { games, decks, values, children } = checked(version1, content);
  const old: Released = { ...values, decks: { list: decks }, children: { list: children } };
  for (const child of children) {
    for (const [key, value] of Object.entries(child.values)) old[`${key}@${child.id}`] = value;
  }
  const people = peopleIn(old);
  // A game did not name its results, which were given the game's own time.
  const results: Released[] = people.flatMap((person) => person.old.results ?? []);
  const idAt = new Map(results.map(({ id, playedAt }) => [playedAt, id]));
  return {
    games: games.map((game) => ({ ...game, result: idAt.get(game.playedAt) })),
    values: upgraded(OF_DEVICE, old),
    profiles: people.map((person) => ({ ...person, values: upgraded(OF_PROFILE, person.old) })),
  };
}

function upgraded(declarations: Stored[], old: Released) {
  const entries = declarations.map((stored) => {
    try {
      return [stored.key, stored.upgraded(old)];
    } catch {
      throw new BadFile("wrongValue", stored.key);
    }
  });
  return Object.fromEntries(entries);
}

async function textOf(file: Blob): Promise<string> {
  async function bytesOf(part: Blob) {
    try {
      return new Uint8Array(await part.arrayBuffer());
    } catch {
      throw new BadFile("unreadable");
    }
  }
  const head = await bytesOf(file.slice(0, 1000));
  // Notepad can save as UTF-16. The decoder drops any byte order mark.
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[head[0] ?? 0] ?? "utf-8";
  // A film that was chosen by mistake is not read to its end.
  if (/^\s*[^\s{]/.test(new TextDecoder(encoding).decode(head))) throw new BadFile("other");
  const bytes = await bytesOf(file);
  try {
    // With `stream`, a file that is cut in the middle of a letter is found to be cut.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true }).trim();
  } catch {
    throw new BadFile("notText");
  }
}

function parsed(content: string): Released {
  if (!content) throw new BadFile("empty");
  try {
    return JSON.parse(content);
  } catch {
    const isOurs = isBackup(content) || `{"format":"${FORMAT}"`.startsWith(content);
    throw new BadFile(isOurs ? "cut" : "other");
  }
}
