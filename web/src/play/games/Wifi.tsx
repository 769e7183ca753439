import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Invitation } from "../../backend/backend.ts";
import { isWindows } from "../../backend/network.ts";
import { IS_PROGRAM } from "../../platform/edition.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useWifi, type Wifi } from "./useWifi.ts";

/** Miroir's name in the firewall's list. */
export const FIREWALL_NAME = IS_PROGRAM ? "Miroir" : "Python";

/** What to answer the firewall, which asks just as the game is opened. */
export const firewallHint = () =>
  t(isWindows() ? "wifi.allow.windows" : "wifi.allow", { app: FIREWALL_NAME });

export const isClosed = ({ command, button }: Invitation) => !!(command || button);

interface Closed {
  invitation: Invitation;
  wifi: Wifi;
  /** Shown under the command that starts Miroir again. */
  children?: ComponentChildren;
}

/** The way to open the game: the button where this browser has it, or else where to find one. */
export function ClosedToWifi({ invitation, wifi, children }: Closed) {
  if (wifi.open === undefined && !invitation.command) {
    return (
      <div class="closed">
        <p>{`${t("wifi.closed")} ${t("wifi.launchAgain")}`}</p>
      </div>
    );
  }
  if (wifi.open === undefined) {
    return (
      <div class="closed">
        <p>{t(invitation.button ? "wifi.elsewhere" : "invite.closed")}</p>
        <code>{invitation.command}</code>
        {children}
      </div>
    );
  }
  return (
    <div class="closed">
      <p>{t("wifi.closed")}</p>
      <Button kind="primary" icon="devices" disabled={wifi.busy} onClick={() => wifi.set(true)}>
        {t("wifi.open")}
      </Button>
      <Problem>{wifi.problem}</Problem>
      <p class="hint">{`${t("wifi.openHint")} ${firewallHint()}`}</p>
    </div>
  );
}

export function CloseWifi({ set, problem }: Wifi) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setAsking(true)}>
        {t("wifi.close")}
      </Button>
      <Problem>{problem}</Problem>
      {asking && (
        <Confirm
          title={t("wifi.close")}
          action={t("wifi.closeNow")}
          onConfirm={() => set(false)}
          onClose={() => setAsking(false)}
        >
          {t("wifi.closeHint")}
        </Confirm>
      )}
    </>
  );
}

/** For the first page, where it shows only while there is something to undo. */
export default function WifiLeftOpen() {
  const wifi = useWifi();
  return wifi.open ? <CloseWifi {...wifi} /> : null;
}
