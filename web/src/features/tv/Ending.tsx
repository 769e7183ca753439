import { useEffect } from "preact/hooks";
import { play } from "../../device/sound.ts";
import { listOf, t } from "../../device/words.ts";
import { Podium } from "../../shared/ending/Podium.tsx";
import { Prides } from "../../shared/ending/Prides.tsx";
import { asMembers, memberAt } from "../../shared/players/members.ts";
import { named } from "../../shared/players/names.ts";
import { Face } from "../../shared/rivals/Face.tsx";
import { Title } from "../../ui/Page.tsx";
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
