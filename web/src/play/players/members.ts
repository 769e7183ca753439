import type { Owner } from "../../card/Pawn.tsx";
import type { Player } from "../../protocol.gen.ts";

export type Member = Player & Owner;

const plain = (text: string) => text.normalize("NFKC").toLowerCase();

/** A name's letters, each with its accents. A digit on a pawn would read as a line's number. */
const letters = (name: string): string[] => name.match(/[\p{L}\p{So}]\p{M}*/gu) ?? [];
const LIKE_A_NUMBER = /^I[oO]?$|🔟|💯/u;
const SPARE_INITIALS = [..."ABCDEF"];

/** What could stand for a name on a pawn, best first: "L" for Léa, or "La" if Léo plays too. */
function initialsFor(name: string, others: string[]): string[] {
  const [first, ...rest] = letters(name);
  if (!first) return [];
  const capital = first.toUpperCase();
  const alike = others.map((other) => letters(plain(other))).filter(([a]) => a === plain(first));
  // No letter tells "Player 1" from "Player 2".
  if (alike.some((other) => other.join("") === plain(first + rest.join("")))) return [];
  const telling = rest.filter((letter, at) =>
    alike.every((other) => other[at + 1] !== plain(letter)),
  );
  const seconds = alike.length ? [...telling, "", ...rest] : ["", ...rest];
  // A small L looks like a 1.
  const initials = seconds.map((second) => capital + second.replace("l", "L"));
  return initials.filter((initial) => !LIKE_A_NUMBER.test(initial));
}

/** The players, with names and initials changed just enough to tell everyone apart. */
export function asMembers(players: Player[]): Member[] {
  const initials = new Map<Player, string | undefined>();
  const give = (player: Player, choices: string[]) => {
    const taken = [...initials.values()].map((initial) => plain(initial ?? ""));
    initials.set(
      player,
      choices.find((choice) => !taken.includes(plain(choice))),
    );
  };
  for (const player of players) {
    const others = players.filter((other) => other !== player).map(({ name }) => name);
    give(player, initialsFor(player.name, others));
  }
  for (const player of players) if (!initials.get(player)) give(player, SPARE_INITIALS);

  const names = new Set<string>();
  return players.map((player) => {
    const namesakes = players.filter((other) => plain(other.name) === plain(player.name));
    let { name } = player;
    if (namesakes.length > 1) name += ` (${namesakes.indexOf(player) + 1})`;
    for (let n = 2; names.has(plain(name)); n++) name = `${player.name} (${n})`;
    names.add(plain(name));
    return { ...player, name, initial: initials.get(player) as string };
  });
}

/** About as many letters as the narrowest column shows. */
const LETTERS_SHOWN = 3;

/** "Marie-" and "Christine", if Marie-Charlotte plays too. Nothing for a name with its own beginning. */
export function partName(name: string, players: { name: string }[]): string[] | undefined {
  const spell = (text: string): string[] => text.match(/\P{M}\p{M}*/gu) ?? [];
  const own = spell(name);
  const firstDifference = (other: string[]) =>
    own.findIndex((letter, at) => plain(letter) !== plain(other[at] ?? ""));
  const shared = Math.max(...players.map((player) => firstDifference(spell(player.name))));
  if (shared < LETTERS_SHOWN) return undefined;
  // Between two words, if the difference then still shows.
  const nearby = [shared, shared - 1, shared - 2, shared + 1];
  const cut =
    nearby.find((at) => /[\s-]/.test(own[at - 1] ?? "")) ?? Math.max(shared - 2, LETTERS_SHOWN);
  return [own.slice(0, cut).join(""), own.slice(cut).join("")];
}

export const memberAt = (members: Member[], seat: number | null): Member =>
  members.find((member) => member.seat === seat) as Member;
