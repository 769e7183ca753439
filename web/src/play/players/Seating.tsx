// The choices that the set-up and the lobby both offer.

import { useState } from "preact/hooks";
import { type Owner, PawnIcon } from "../../card/Pawn.tsx";
import { MOST_STARTING_POINTS, RIVALS } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import type { Player } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { Face } from "../rivals/Face.tsx";
import { nameOf, type Rival } from "../rivals/ladder.ts";
import type { Help } from "./help.ts";
import "./seating.css";

export type Seat = Owner & Help & Pick<Player, "name" | "rival">;

/** A rival's face, or anyone else's pawn. */
export const Figure = (seat: Seat) =>
  seat.rival ? <Face rival={seat.rival} /> : <PawnIcon {...seat} />;

interface RivalProps {
  seated: Rival[];
  full: boolean;
  onToggle(rival: Rival): void;
}

export function RivalChoice({ seated, full, onToggle }: RivalProps) {
  return (
    <fieldset class="rival-choice">
      <legend>{t("setup.rivals")}</legend>
      {RIVALS.map((rival) => (
        <Button
          key={rival}
          kind="bare"
          aria-pressed={seated.includes(rival)}
          disabled={full && !seated.includes(rival)}
          onClick={() => onToggle(rival)}
        >
          <Face rival={rival} />
          <span translate={false}>{nameOf(rival)}</span>
        </Button>
      ))}
    </fieldset>
  );
}

interface WhoProps {
  label: string;
  seats: Seat[];
  seat: number;
  onChange(seat: number): void;
}

/** One of the players, chosen by their figure. Nothing, where there is no choice. */
export function Who({ label, seats, seat, onChange }: WhoProps) {
  if (seats.length < 2) return null;
  return (
    <div translate={false}>
      <Choice
        label={label}
        value={seat}
        options={seats.map((each) => [each.seat, each.name, <Figure key={each.seat} {...each} />])}
        onChange={onChange}
      />
    </div>
  );
}

interface HelpProps {
  seats: Seat[];
  /** Whether the player is a person with a screen to herself. */
  mayTry(seat: number): boolean;
  onMirror(seat: number, mirror: boolean): void;
  onPoints(seat: number, points: number): void;
}

export function HelpChoice({ seats, mayTry, onMirror, onPoints }: HelpProps) {
  const [chosen, choose] = useState<number>();
  const player = seats.find(({ seat }) => seat === chosen) ?? seats[0];
  if (!player) return null;
  const { seat, mirror = false, starting_points } = player;
  return (
    <details class="help-choice">
      <summary>
        <Icon name="hand" />
        {t("help.title")}
      </summary>
      <div class="stack">
        <Who label={t("help.who")} seats={seats} seat={seat} onChange={choose} />
        {mayTry(seat) && (
          <Tick
            label={t("help.mirror")}
            hint={t("help.mirrorHint")}
            on={mirror}
            onChange={(on) => onMirror(seat, on)}
          />
        )}
        <Stepper
          key={seat}
          label={t("lobby.startingPoints")}
          value={starting_points}
          min={0}
          max={MOST_STARTING_POINTS}
          onChange={(points) => onPoints(seat, points)}
        />
      </div>
    </details>
  );
}
