import { useEffect } from "preact/hooks";
import { play } from "../../platform/sound.ts";
import { listOf, t } from "../../platform/words.ts";
import { Title } from "../../ui/Page.tsx";
import { Podium } from "../ending/Podium.tsx";
import { Prides } from "../ending/Prides.tsx";
import { asMembers, memberAt } from "../players/members.ts";
import { named } from "../players/names.ts";
import { Face } from "../rivals/Face.tsx";
import { waitingFor } from "./prompt.ts";
import { type Shown, useRematch } from "./useTable.ts";

export function Ending({ table, state, members }: Shown) {
  const rematch = useRematch(state);
  const waiting = rematch && waitingFor(asMembers(named(rematch.players)), rematch.awaited);
  useEffect(() => play("win"), []);
  const names = listOf(state.winners.map((seat) => memberAt(members, seat).name));
  const rounds = table.rounds.filter((round) => !!round);
  return (
    <>
      <div class="tv-ending">
        <Title>{t(state.winners.length > 1 ? "over.shared" : "over.one", { names })}</Title>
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
