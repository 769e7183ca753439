// Takes in the results that a scanned or pasted text holds. No DOM.

import { MOST_PUPILS } from "../../facts.gen.ts";
import { type PuzzleSet, pack, unpack } from "../../learn/sets/link.ts";
import { checkOf, type SetResult, unpackResult } from "../../learn/sets/result.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { plain } from "../../platform/typed.ts";
import { isGoodName } from "../../profile/nickname.ts";
import type { Item, Question } from "../../protocol.gen.ts";
import { kindOf } from "../../puzzle/kinds.ts";
import { linkOf, type Piece, pieces } from "../desk/pieces.ts";
import { type Collected, collected, idOf, merged, pupilsOf } from "./results.ts";

/** Why nothing was taken. */
export type Refusal = "damaged" | "newer" | "other" | "unknownSet" | "full";

export interface Receipt {
  /** `more`: there are answers that an earlier result of the pupil's lacked. */
  news: "new" | "more" | "same";
  name: string;
  piece: Piece;
  set: string;
}

const LINK_START = /(?:https?:\/\/\S*?)?#result\//;
const BARE_CODE = /\bR\d[0-9A-Za-z]{22,}/g;
/** Longer than any result. A whole message may follow a link. */
const LONGEST = 6000;

/** What follows each `#result/`. A double click selects that part alone, which is taken too. */
function codesIn(text: string): string[] {
  const [before = "", ...codes] = plain(text).split(LINK_START);
  return [...(before.match(BARE_CODE) ?? []), ...codes].map((code) => code.slice(0, LONGEST));
}

const HAS_FORM = {
  view: ({ facing }: Item) => !!facing,
  lines: ({ line, facing }: Item) => !!line && !facing,
  balls: ({ colour }: Item) => !!colour,
};

/** Python would refuse the whole report for one answer of another form. */
function canAnswer(question: Question | undefined, answer: Item[]): boolean {
  if (!question) return false;
  const { takes, missed, none } = kindOf(question);
  const isRightLength = missed || answer.length === 1 || (none && !answer.length);
  return !!isRightLength && answer.every(HAS_FORM[takes]);
}

/** Two pieces may be alike, so the one that is open comes first. */
async function findSet(check: number, open?: string): Promise<[Piece, PuzzleSet] | undefined> {
  const all = await pieces.all();
  for (const piece of [...all.filter(({ id }) => id === open), ...all]) {
    const link = [...piece.links, linkOf(piece)].find((link) => checkOf(link) === check);
    const set = link && unpack(link);
    if (typeof set === "object") return [piece, set];
  }
  return undefined;
}

async function take(result: SetResult, open?: string): Promise<Receipt | Refusal> {
  const found = await findSet(result.set, open);
  if (!found) return "unknownSet";
  const [piece, { questions, straight }] = found;
  if (!result.answers.every(({ answer }, n) => canAnswer(questions[n], answer))) return "damaged";

  const set = pack({ title: "", questions, straight });
  const all = await collected.all();
  const arrived: Collected = {
    ...result,
    piece: piece.id,
    set,
    sender: result.pupil,
    name: isGoodName(result.name) ? result.name.trim() : "",
    // Pasted results come within one millisecond, and their order decides who is "Léa 2".
    arrivedAt: all.reduce((at, { arrivedAt }) => Math.max(at, arrivedAt + 1), Date.now()),
    editedAt: 0,
  };
  const id = idOf(arrived);
  const before = all.find((each) => idOf(each) === id);
  if (!before && pupilsOf(all, piece.id, set).length >= MOST_PUPILS) return "full";
  await collected.update(id, (stored) => (stored ? merged(stored, arrived) : arrived));
  askToKeep();

  const pupil = pupilsOf(await collected.all(), piece.id, set).find(({ results }) =>
    results.some(({ sender }) => sender === arrived.sender),
  );
  return { news: newsOf(arrived, before), name: pupil?.name ?? "", piece, set };
}

function newsOf(arrived: Collected, before?: Collected): Receipt["news"] {
  if (!before) return "new";
  return arrived.answers.length > before.answers.length ? "more" : "same";
}

let lastTaken: Promise<unknown> = Promise.resolve();

/** One at a time, since what a result is called depends on those before it. */
function takeInTurn(code: string, open?: string): Promise<Receipt | Refusal> {
  const result = unpackResult(code);
  if (result === "oversized") return Promise.resolve("damaged");
  if (typeof result === "string") return Promise.resolve(result);
  const taken = lastTaken.then(() => take(result, open));
  lastTaken = taken.catch(() => {});
  return taken;
}

/** Gives what became of each result. `open` is the id of the piece whose screen is open. */
export async function collect(text: string, open?: string): Promise<(Receipt | Refusal)[]> {
  const codes = codesIn(text);
  return codes.length ? Promise.all(codes.map((code) => takeInTurn(code, open))) : ["other"];
}
