import catalogues from "words:all";
import { t } from "../../platform/words.ts";
import type { Player } from "../../protocol.gen.ts";

/** Whoever gives no nickname is seated as "Me", in the language of their own page. */
const PRONOUNS = Object.values(catalogues).map(({ me }) => me);

export const isPronoun = (name: string) => PRONOUNS.includes(name);

/** The players, with each nameless one called "Me" at the seat `you`, and "Player 2" at another. */
export const named = (players: Player[], you?: number): Player[] =>
  players.map((player) => {
    if (!isPronoun(player.name)) return player;
    const name = player.seat === you ? t("name.me") : t("name.player", { n: player.seat + 1 });
    return { ...player, name };
  });
