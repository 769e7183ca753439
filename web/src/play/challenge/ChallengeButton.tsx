import { useState } from "preact/hooks";
import { t } from "../../platform/words.ts";
import type { Round, State } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { type Member, memberAt } from "../players/members.ts";
import { isPronoun } from "../players/names.ts";
import { challengeFrom } from "./challenge.ts";
import { SendDialog } from "./SendDialog.tsx";

interface Props {
  /** Those at this screen. */
  seats: number[];
  /** All of the game's, once they are known. */
  rounds: Round[] | undefined;
  state: State;
  members: Member[];
}

/** Makes a challenge of a finished game. On a shared screen, it asks whose. */
export function ChallengeButton({ seats, rounds, state, members }: Props) {
  const people = seats.map((seat) => memberAt(members, seat));
  const [seat, setSeat] = useState<number>();
  const [best] = [...people].sort((a, b) => b.total - a.total);
  if (!best) return null;
  const { name = "", pawn = null } = state.players.find((player) => player.seat === seat) ?? {};
  const player = { name: isPronoun(name) ? "" : name, pawn };
  return (
    <>
      <Button icon="ghost" disabled={!rounds} onClick={() => setSeat(best.seat)}>
        {t("challenge.send")}
      </Button>
      {rounds && seat !== undefined && (
        <SendDialog
          challenge={challengeFrom(state.settings.deck, rounds, seat, player)}
          onClose={() => setSeat(undefined)}
        >
          {people.length > 1 && (
            <label class="field">
              <span>{t("challenge.whose")}</span>
              <select value={seat} onChange={(event) => setSeat(+event.currentTarget.value)}>
                {people.map(({ seat, name }) => (
                  <option key={seat} value={seat} translate={false}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
        </SendDialog>
      )}
    </>
  );
}
