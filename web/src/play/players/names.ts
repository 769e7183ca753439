import catalogues from "words:all";
import { t } from "../../platform/words.ts";
import type { Player } from "../../protocol.gen.ts";

/** Whoever gives no nickname is seated as "Me", in the language of their own page. */
const PRONOUNS = Object.values(catalogues).map(({ me }) => me);

export const isPronoun = (name: string) => PRONOUNS.includes(name);

/** The players, with "Me" changed to a name that a sentence can use, except at the seat `you`. */
export const named = (players: Player[], you?: number): Player[] =>
  players.map((player) =>
    isPronoun(player.name) && player.seat !== you
      ? { ...player, name: t("name.player", { n: player.seat + 1 }) }
      : player,
  );
