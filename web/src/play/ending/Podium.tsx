import type { ComponentChildren } from "preact";
import { BallIcon } from "../../card/Ball.tsx";
import { number } from "../../card/numbers.ts";
import { type Owner, PawnIcon } from "../../card/Pawn.tsx";
import { t } from "../../platform/words.ts";
import type { Colour } from "../../rules/card.ts";
import { Icon } from "../../ui/Icon.tsx";
import { HelpMark } from "../players/HelpMark.tsx";
import { NarrowName } from "../players/NarrowName.tsx";
import { Medal } from "./Medal.tsx";
import { withPlaces } from "./places.ts";
import { ordinal } from "./title.ts";
import "./podium.css";

interface Finisher extends Owner {
  name: string;
  /** Starting points included. */
  total: number;
  starting_points?: number;
  mirror?: boolean;
  bot_rounds?: number[];
}

interface Props<P> {
  players: P[];
  /** What stands on a player's step, if not their pawn. */
  figure?(player: P): ComponentChildren;
}

/** With more players, a step is too narrow to wrap a name anywhere but inside a word. */
const MOST_WITH_ROOM = 4;
const CONFETTI = [..."RBGYBRYGRGBYGRYBRG"] as Colour[];

/** Everyone on a step, the winners highest. It is sized in `em`, so a font size scales it. */
export function Podium<P extends Finisher>({ players, figure }: Props<P>) {
  const placed = withPlaces(players);
  const places = [...new Set(placed.map(({ place }) => place))];
  const crowded = players.length > MOST_WITH_ROOM;
  const style = { "--count": players.length, "--steps": places.length };
  const botPlayed = players.flatMap(({ name, bot_rounds = [] }) =>
    bot_rounds.length ? t("podium.botPlayed", { name, n: bot_rounds.length }) : [],
  );
  return (
    <div class={crowded ? "podium crowded" : "podium"} data-count={players.length} style={style}>
      <ol aria-label={t("podium.title")}>
        {placed.map((player, index) => {
          const { seat, name, total, starting_points, mirror, place } = player;
          // Read out from the winner down, but drawn from the middle outwards.
          const order = index % 2 ? -index : index;
          const style = { order, "--below": places.indexOf(place) };
          return (
            <li key={seat} data-seat={seat} data-medal={place} style={style}>
              <div class="finisher">
                {place === 1 && <Icon name="crown" />}
                {figure?.(player) || <PawnIcon {...player} />}
                {mirror && <HelpMark mirror starting_points={0} />}
              </div>
              <div class="podium-step">
                <Medal place={place} />
                <b aria-hidden="true">
                  {number(total)}
                  <span class="unit"> {t("podium.unit", { n: total })}</span>
                </b>
              </div>
              <p>
                <span class="unseen">{ordinal(place)}, </span>
                <NarrowName name={name} players={players} class={crowded ? "cut" : "two-lines"} />
                <span class="unseen">, {t("points", { n: total })}</span>
                {!!starting_points && (
                  <small>{t("podium.including", { n: starting_points })}</small>
                )}
              </p>
            </li>
          );
        })}
      </ol>
      {botPlayed.length > 0 && <small>{botPlayed.join(" ")}</small>}
      <div class="confetti" aria-hidden="true">
        {CONFETTI.map((colour, index) => (
          <span
            key={index}
            style={{
              "--across": index / (CONFETTI.length - 1) - 0.5,
              "--wait": `${(index * 130) % 420}ms`,
            }}
          >
            <BallIcon colour={colour} />
          </span>
        ))}
      </div>
    </div>
  );
}
