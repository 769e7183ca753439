import { useEffect } from "preact/hooks";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { Title } from "../../ui/Page.tsx";
import { Podium } from "../ending/Podium.tsx";
import { Prides } from "../ending/Prides.tsx";
import { whoWon } from "../ending/title.ts";
import { asMembers, memberAt } from "../players/members.ts";
import { named } from "../players/names.ts";
import RunningScore from "../players/RunningScore.tsx";
import { Face } from "../rivals/Face.tsx";
import { type Sitting, waitingFor } from "../table/sitting.ts";
import { useRematch } from "./useTable.ts";

export function Ending({ table, state, members }: Sitting) {
  const rematch = useRematch(state);
  const waiting = rematch && waitingFor(asMembers(named(rematch.players)), rematch.awaited);
  useEffect(() => play("win"), []);
  const winners = state.winners.map((seat) => memberAt(members, seat));
  const rounds = table.rounds.filter((round) => !!round);
  return (
    <>
      <div class="tv-ending">
        <Title>{whoWon(winners, () => false)}</Title>
        <RunningScore state={state} members={members} />
        <Podium players={members} figure={({ rival }) => rival && <Face rival={rival} />} />
        <p class="tv-prompt" role="status">
          {waiting ? `${t("tv.nextReady")} ${waiting}` : t("tv.again")}
        </p>
      </div>
      <div class="tv-side">
        <Prides members={members} rounds={rounds.length === state.rounds ? rounds : undefined} />
      </div>
    </>
  );
}
