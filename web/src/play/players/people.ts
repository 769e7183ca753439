// Which of this device's people sits where, and so gets the credit.

import { type SavedGame, sitterIds } from "../../backend/savedGames.ts";
import type { Sitter } from "../../backend/seats.ts";
import { t } from "../../platform/words.ts";
import { isGoodName } from "../../profile/nickname.ts";
import {
  addProfile,
  chooseProfile,
  currentProfile,
  findProfile,
  type Profile,
  profileById,
  profiles,
  renameProfile,
} from "../../profile/profiles.ts";
import type { Player } from "../../protocol.gen.ts";
import { isPronoun } from "./names.ts";

/** With no profile, a guest, who leaves nothing behind. */
export function sitterOf(profile: Profile | undefined): Sitter {
  const { id, name = "", pawn } = profile ?? {};
  return { profile: id, name: isGoodName(name) ? name : t("name.me"), pawn };
}

/** Whom a typed name means: someone known, or else someone new. */
export const profileCalled = (name: string) => findProfile(name) ?? addProfile(name);

/** Gives a profile its first name, unless someone else here has that name. */
export function giveFirstName(profile: Profile, name: string): void {
  if (!profile.name && isGoodName(name) && !findProfile(name)) renameProfile(profile.id, name);
}

/** Whoever answers "Your nickname" is playing from now on. */
export function signIn(name: string): Profile {
  if (name.trim() === currentProfile().name) return currentProfile();
  giveFirstName(currentProfile(), name);
  chooseProfile(profileCalled(name).id);
  return currentProfile();
}

export const sitterAt = ({ tokens, sitters }: SavedGame, seat: number) =>
  tokens.map((token) => sitters?.[token]).find((sitter) => sitter?.seat === seat);

/** Whose a seat of this device is. A guest's is nobody's. */
export function profileAt(
  game: SavedGame | undefined,
  { seat, name }: Pick<Player, "seat" | "name">,
): Profile | undefined {
  if (!game) return undefined;
  const sitter = sitterAt(game, seat);
  const profile = profileById(sitter?.profile);
  if (profile || (sitter && !sitter.profile)) return profile;
  // A seat from before there were profiles, or from another device's file, has only its name.
  if (!isPronoun(name)) return findProfile(name);
  if (game.tokens.length > 1) return undefined;
  return profiles().find((profile) => !profile.name) ?? currentProfile();
}

/** As `profileAt`, but a name from before there were profiles becomes one, rather than lose a game. */
export function creditedAt(game: SavedGame, player: Player): Profile | undefined {
  const known = profileAt(game, player);
  if (known || game.sitters || isPronoun(player.name)) return known;
  if (game.tokens.length === 1 && profiles().length === 1)
    giveFirstName(currentProfile(), player.name);
  return profileCalled(player.name);
}

/** Whether they have a seat in it. A game in which no profile has one is anybody's. */
export function isGameOf(game: SavedGame, { id }: Profile): boolean {
  const seated = game.sitters
    ? sitterIds(game).flatMap((sitter) => profileById(sitter) ?? [])
    : game.names.flatMap((name, seat) => profileAt(game, { seat, name }) ?? []);
  return !seated.length || seated.some((profile) => profile.id === id);
}

/** A listed game's players, by today's names and in today's language. */
export const namesIn = (game: SavedGame) =>
  game.names.map((name, n) => {
    const seat = game.seats?.[n] ?? n;
    if (!isPronoun(name)) return profileById(sitterAt(game, seat)?.profile)?.name || name;
    const nameless = game.tokens.length === 1 ? t("name.me") : t("name.player", { n: seat + 1 });
    return profileAt(game, { seat, name })?.name || nameless;
  });
