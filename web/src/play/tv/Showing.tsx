import { useEffect } from "preact/hooks";
import { explain } from "../../backend/explain.ts";
import { WithVariant } from "../../card/variant.ts";
import { preferences } from "../../platform/preferences.ts";
import { reloadFor } from "../../platform/route.ts";
import { isSoundBlocked } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { variantOf } from "../../rules/variant.ts";
import { useHasCome, useShownAt } from "../../ui/hooks.ts";
import { CONNECTING_MS, useOfflineWarning } from "../../ui/Toast.tsx";
import CutOff from "../games/CutOff.tsx";
import { asMembers } from "../players/members.ts";
import { named } from "../players/names.ts";
import { TOGETHER_MS } from "../round/mirrors.ts";
import type { Sitting } from "../table/sitting.ts";
import type { Table } from "../table/table.ts";
import { Awake } from "./Awake.tsx";
import { Controls } from "./Controls.tsx";
import { Ending } from "./Ending.tsx";
import { Gathering } from "./Gathering.tsx";
import { Gone, Notice } from "./Notice.tsx";
import { Playing } from "./Playing.tsx";
import { useTable } from "./useTable.ts";

/** How long the last round's points stay before the podium. */
const LAST_LOOK_MS = 3000;

/** One table, from its lobby to its podium. All that it knows is the code in the address. */
export function Showing({ code }: { code: string }) {
  const table = useTable(code) as Table;
  const { state } = table;
  const slow = useHasCome(useShownAt() + CONNECTING_MS);
  const warning = useOfflineWarning(table);
  if (table.gone) return <Gone justNow={!!state} />;
  if (table.damaged) return <Notice title={t("damaged.title")}>{explain("table_damaged")}</Notice>;
  if (table.blocked && !state) {
    return <Notice title={t("blocked.title")}>{t("blocked.why")}</Notice>;
  }
  const silent = slow && isSoundBlocked() && !preferences().muted;
  return (
    <main class="tv tv-table">
      <Awake />
      {state && <Scene table={table} state={state} members={asMembers(named(state.players))} />}
      {state?.phase !== "lobby" && <CutOff table={table} />}
      <footer>
        <p class={warning ? "tv-warning" : "hint"} role="status">
          {warning || (silent && t("tv.sound"))}
        </p>
        <Controls />
      </footer>
    </main>
  );
}

function Scene(sitting: Sitting) {
  const { table, state } = sitting;
  const lookedAt = useHasCome(
    Math.max(table.mirrorsFrom + TOGETHER_MS + LAST_LOOK_MS, table.watchedUntil),
  );
  const over = state.phase === "over" && lookedAt;
  // A newer page is loaded only while there is nothing to miss.
  useEffect(() => {
    if (over || state.phase === "lobby") reloadFor(table.serverBuild);
  });
  if (state.phase === "lobby") return <Gathering {...sitting} />;
  return (
    <WithVariant value={variantOf(state.settings)}>
      {over ? <Ending {...sitting} /> : <Playing {...sitting} />}
    </WithVariant>
  );
}
