import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { isServersComputer } from "../../backend/network.ts";
import { isLocal } from "../../platform/edition.ts";
import { t } from "../../platform/words.ts";
import type { Player } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useChange } from "../../ui/hooks.ts";
import { usePolling } from "../../ui/usePolling.ts";
import { gameBefore } from "../table/opening.ts";
import type { Table } from "../table/table.ts";
import { askAgain, useInvitation } from "./useWifi.ts";
import { ClosedToWifi, isClosed } from "./Wifi.tsx";
import "./cutOff.css";

const ASK_EVERY_MS = 2000;

interface Props {
  code: string;
  online: boolean;
  /** Those who belong to the class or the table, and play on other devices. */
  others: { connected: boolean }[];
}

/** Says that the server is closed to the Wi-Fi, if that may be why someone is away. */
export function CutOff({ code, online, others }: Props) {
  const away = others.filter(({ connected }) => !connected).length;
  const mayBeClosed = online && away > 0 && isServersComputer();
  return (
    <div class="cut-off-place" aria-live="assertive">
      {mayBeClosed && <Notice code={code} away={away} />}
    </div>
  );
}

export default function CutOffFromTable({ table }: { table: Table }) {
  const { code, online, state, seats } = table;
  const others = state?.players.filter(({ bot, seat }) => !bot && !seats.includes(seat)) ?? [];
  const mayMatter = !isLocal(code) && isServersComputer() && others.some((one) => !one.connected);
  const isLingering = useLingering(mayMatter ? gameBefore() : undefined);
  if (isLocal(code)) return null;
  return <CutOff code={code} online={online} others={others.filter((one) => !isLingering(one))} />;
}

/** Tells who is still reading the results of the game `before`, and so is not cut off. */
function useLingering(before: string | undefined): (player: Player) => boolean {
  // The last two answers count, since a player on the way here is at neither table for a moment.
  const [answers, setAnswers] = useState<number[][]>([]);
  async function ask(isWanted: () => boolean) {
    if (!before) return;
    const record = await backend.record(before).catch(() => undefined);
    const there = record?.players.filter(({ bot, connected }) => connected && !bot) ?? [];
    if (isWanted()) setAnswers((earlier) => [...earlier.slice(-1), there.map(({ seat }) => seat)]);
  }
  usePolling(ask, ASK_EVERY_MS, [before]);
  return ({ seat }) => !!before && (answers.length < 2 || answers.flat().includes(seat));
}

function Notice({ code, away }: { code: string; away: number }) {
  const { invitation, wifi } = useInvitation(code);
  const [dismissed, setDismissed] = useState(false);
  const [explaining, setExplaining] = useState(false);
  // Another tab may have opened the server or closed it.
  useEffect(askAgain, [away]);
  useChange(wifi.problem, () => wifi.problem && setExplaining(true));
  if (dismissed || !invitation || !isClosed(invitation)) return null;
  const open = () => (wifi.open === undefined ? setExplaining(true) : wifi.set(true));
  const label = t(wifi.open === undefined ? "wifi.how" : "wifi.open");
  if (explaining) {
    return (
      <Dialog title={label} onClose={() => setExplaining(false)}>
        <ClosedToWifi invitation={invitation} wifi={wifi} />
      </Dialog>
    );
  }
  return (
    <aside class="cut-off">
      <b>{t("wifi.cutOff")}</b>
      <Button kind="primary" disabled={wifi.busy} onClick={open}>
        {label}
      </Button>
      <Button kind="round" icon="close" label={t("close")} onClick={() => setDismissed(true)} />
    </aside>
  );
}
