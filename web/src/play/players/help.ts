import type { Player } from "../../protocol.gen.ts";

/** What evens out a game for a weaker player. */
export type Help = Pick<Player, "mirror" | "starting_points">;

export type Helped = Partial<Help & Pick<Player, "bot">>;

export const hasHelp = ({ mirror, starting_points }: Partial<Help>) =>
  !!mirror || !!starting_points;

/** Whether a game was one with help. A bot's starting points only make it harder. */
export const isWithHelp = (players: Helped[]) =>
  players.some((player) => !player.bot && hasHelp(player));

/** How a stored game or result says that it was one with help. */
export const helpMark = (players: Helped[]) => isWithHelp(players) && { helped: true };
