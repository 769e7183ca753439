import { useEffect, useState } from "preact/hooks";
import { isServersComputer } from "../../backend/network.ts";
import { isLocal } from "../../platform/edition.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useChange } from "../../ui/hooks.ts";
import type { Table } from "../table/table.ts";
import { askAgain, useInvitation } from "./useWifi.ts";
import { ClosedToWifi, isClosed } from "./Wifi.tsx";
import "./cutOff.css";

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
  return isLocal(code) ? null : <CutOff code={code} online={online} others={others} />;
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
  if (explaining) {
    return (
      <Dialog title={t("wifi.open")} onClose={() => setExplaining(false)}>
        <ClosedToWifi invitation={invitation} wifi={wifi} />
      </Dialog>
    );
  }
  return (
    <aside class="cut-off">
      <b>{t("wifi.cutOff")}</b>
      <Button kind="primary" disabled={wifi.busy} onClick={open}>
        {t("wifi.open")}
      </Button>
      <Button kind="round" icon="close" label={t("close")} onClick={() => setDismissed(true)} />
    </aside>
  );
}
