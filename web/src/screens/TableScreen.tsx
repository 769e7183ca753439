import { useLayoutEffect, useState } from "preact/hooks";
import { explain } from "../connection/api.ts";
import { takeOpening, takeRematch } from "../connection/opening.ts";
import { Table } from "../connection/table.ts";
import { t } from "../device/words.ts";
import { cast } from "../game/cast.ts";
import { Game } from "../game/Game.tsx";
import { useTapGuard } from "../game/useTapGuard.ts";
import { useHasCome, useShownAt, useSignal } from "../ui/hooks.ts";
import { Page } from "../ui/Page.tsx";
import { CodeForm } from "./CodeForm.tsx";
import { Lobby } from "./Lobby.tsx";

const NOTICE_MS = 5000;
// Most connections come sooner, and should not flash a warning on the way.
const CONNECTING_MS = 1500;

export function TableScreen({ code }: { code: string }) {
  const [opening] = useState(() => takeOpening(code));
  const [table] = useState(() => new Table(code, opening));
  useSignal(table);
  useLayoutEffect(() => () => table.close(), []);
  useTapGuard();
  const { state, trouble } = table;
  const shownAt = useShownAt();
  const slow = useHasCome(shownAt + CONNECTING_MS);
  const [rematch] = useState(() => takeRematch(code));
  const greeting = !useHasCome(shownAt + NOTICE_MS) && rematch && t("rematch.notice");
  const troubled = !useHasCome(trouble ? trouble.at + NOTICE_MS : 0);

  if (table.gone) {
    return (
      <Page title={t("gone.title")}>
        <p>{t(state ? "gone.deleted" : "error.no_such_table")}</p>
        <CodeForm />
      </Page>
    );
  }
  const sitting = state && table.ready && { table, state, members: cast(state.players) };
  // A game against bots passes through the lobby without showing it.
  const starting = opening.some(({ type }) => type === "start") && !trouble && !slow;
  const offline = !table.online && (state || slow) && t(state ? "reconnecting" : "connecting");
  const unsaved = table.unsaved && explain("storage_failed");
  const warning = unsaved || (troubled && explain(trouble?.code)) || offline;
  return (
    <>
      {sitting && state.phase !== "lobby" && <Game {...sitting} />}
      {sitting && state.phase === "lobby" && !starting && <Lobby {...sitting} />}
      <div class={warning ? "toast" : "toast calm"} role="alert">
        {warning || greeting}
      </div>
    </>
  );
}
