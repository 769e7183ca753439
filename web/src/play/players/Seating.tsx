// The choices that the set-up and the lobby both offer.

import { MOST_STARTING_POINTS, RIVALS } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { Face } from "../rivals/Face.tsx";
import { nameOf, type Rival } from "../rivals/ladder.ts";
import "./seating.css";

interface Seat {
  seat: number;
  name: string;
  starting_points: number;
}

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

interface OldestProps {
  people: Seat[];
  seat: number;
  onChange(seat: number): void;
}

export function Oldest({ people, seat, onChange }: OldestProps) {
  if (people.length < 2) return null;
  return (
    <label class="wrap spread">
      {t("lobby.oldest")}
      <select value={seat} onChange={(event) => onChange(+event.currentTarget.value)}>
        {people.map(({ seat, name }) => (
          <option key={seat} value={seat} translate={false}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface PointsProps {
  seats: Seat[];
  onChange(seat: number, points: number): void;
}

export function StartingPoints({ seats, onChange }: PointsProps) {
  return (
    <details class="head-starts">
      <summary>{t("lobby.startingPoints")}</summary>
      <div class="stack">
        <p class="hint">{t("lobby.startingHint")}</p>
        {seats.map(({ seat, name, starting_points }) => (
          <Stepper
            key={seat}
            label={name}
            value={starting_points}
            min={0}
            max={MOST_STARTING_POINTS}
            onChange={(points) => onChange(seat, points)}
          />
        ))}
      </div>
    </details>
  );
}
