import { useLayoutEffect } from "preact/hooks";
import type { Network } from "../../backend/backend.ts";
import { chosenNetwork } from "../../backend/network.ts";
import { isClass } from "../../backend/savedClasses.ts";
import { addressOf } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { inTwoGroups } from "../../ui/CodeForm.tsx";
import { Problem } from "../../ui/Page.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { CopyLink } from "../../ui/Share.tsx";
import { askAgain, useInvitation } from "./useWifi.ts";
import { ClosedToWifi, CloseWifi, isClosed } from "./Wifi.tsx";

interface Props {
  code: string;
  /** For a screen that is read from across the room. */
  big?: boolean;
  /** A big one, too, has the button that copies its link. */
  copyable?: boolean;
  /** Told whether there is a link that guests can use. */
  onLink?(shown: boolean): void;
}

/** The link, the code and the QR code; or, if no guest could use them, how to change that. */
export default function Invitation({ code, big, copyable, onLink }: Props) {
  const forClass = isClass(code);
  const { invitation, problem, wifi } = useInvitation(code);
  useLayoutEffect(() => onLink?.(!!invitation?.url), [invitation?.url]);
  const retry = <Button onClick={askAgain}>{t("retry")}</Button>;

  if (!invitation) {
    return (
      <div class="invitation waiting">
        <Problem>{problem}</Problem>
        {problem && retry}
      </div>
    );
  }
  const { url, networks = [] } = invitation;
  if (isClosed(invitation)) {
    return (
      <ClosedToWifi invitation={invitation} wifi={wifi}>
        <p class="hint">{t(forClass ? "led.afterRestart" : "invite.afterRestart")}</p>
        {forClass && (
          <a href={addressOf(`t/${code}#pupil`)} target="_blank" rel="noreferrer">
            {t("led.rehearse", { code: inTwoGroups(code) })}
          </a>
        )}
      </ClosedToWifi>
    );
  }
  if (!url) {
    return (
      <div class="closed">
        <p>{t("invite.noNetwork")}</p>
        {retry}
      </div>
    );
  }
  return (
    <>
      <div class={big ? "invitation big" : "invitation"}>
        <QrCode text={url} label={t(forClass ? "led.qr" : "invite.qr")} />
        <div>
          <span class="hint">{t(forClass ? "led.code" : "invite.code")}</span>
          <strong class="code">{inTwoGroups(code)}</strong>
          {(copyable || !big) && <CopyLink link={url} />}
        </div>
        {big ? (
          <p class="address">
            {url.slice(0, -code.length)}
            <wbr />
            {code}
          </p>
        ) : (
          <a href={url} target="_blank" rel="noreferrer">
            {url}
          </a>
        )}
      </div>
      {!big && !forClass && (
        <p class="hint">{t("tv.howToShow", { address: url.replace(/t\/\w+$/, "tv") })}</p>
      )}
      {networks.length > 1 && <NetworkChoice networks={networks} />}
      {wifi.open && <CloseWifi {...wifi} />}
    </>
  );
}

function NetworkChoice({ networks }: { networks: Network[] }) {
  const inUse =
    networks.find(({ address }) => address === chosenNetwork.get().address) ?? networks[0];
  const inOrder = [...networks].sort((a, b) => a.address.localeCompare(b.address));
  return (
    <div class="network">
      <label class="field">
        <span>{t("invite.network")}</span>
        <select
          value={inUse?.address}
          onChange={({ currentTarget: { value } }) => {
            chosenNetwork.set({ address: value });
            askAgain();
          }}
        >
          {inOrder.map(({ adapter, address }) => (
            <option key={address} value={address}>{`${address} (${adapter})`}</option>
          ))}
        </select>
      </label>
      <p class="hint">{t("invite.networkHint")}</p>
    </div>
  );
}
