import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { copy } from "../../platform/clipboard.ts";
import { t } from "../../platform/words.ts";
import { NameField } from "../../profile/NameField.tsx";
import { isGoodName } from "../../profile/nickname.ts";
import { currentProfile, renameProfile } from "../../profile/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useAddressForOthers } from "../../ui/useAddressForOthers.ts";
import { type Challenge, roundsOf, totalOf } from "./challenge.ts";
import { screenOf } from "./link.ts";
import "./send.css";

interface Props {
  /** The last run is the sender's. */
  challenge: Challenge;
  onClose(): void;
  /** What must be chosen first. */
  children?: ComponentChildren;
}

/** Hands over a challenge, or its result: as a link, or as a code where no link would work. */
export function SendDialog({ challenge, onClose, children }: Props) {
  const { cards, runs } = challenge;
  const sender = runs.length - 1;
  const given = runs[sender]?.name ?? "";
  const [typed, setTyped] = useState<{ over: string; name: string }>();
  const name = typed?.over === given ? typed.name : given;
  const named = runs.map((run, seat) => (seat === sender ? { ...run, name } : run));
  const address = useAddressForOthers();
  const link = (address ?? "") + screenOf({ ...challenge, runs: named });
  const [copied, setCopied] = useState<{ link: string; done: boolean }>();
  const done = copied?.link === link ? copied.done : undefined;

  const rounds = roundsOf(challenge);
  const points = t("points", { n: totalOf(rounds, sender) });
  const message = sender
    ? t("challenge.resultMessage", { points, theirs: totalOf(rounds, 0) })
    : t("challenge.message", { points, n: cards.length });
  const disabled = address === undefined || (!!name.trim() && !isGoodName(name));

  function keepName() {
    if (name.trim() && !currentProfile().name) renameProfile(currentProfile().id, name);
  }
  async function copyLink() {
    setCopied({ link, done: await copy(link) });
    keepName();
  }
  async function share() {
    const data = address
      ? { text: message, url: link }
      : { text: `${message} ${t("challenge.pasteThis")}\n${link}` };
    // Closing the sheet is no failure, and nor is a second tap while it is open.
    await navigator.share(data).then(keepName, ({ name }: Error) => {
      if (name !== "AbortError" && name !== "InvalidStateError") return copyLink();
    });
  }
  const hasSheet = "share" in navigator;
  const isCode = address === null;
  return (
    <Dialog title={t(sender ? "challenge.sendResult" : "challenge.send")} onClose={onClose}>
      <div class="stack send-challenge">
        {children}
        <p class="message">{message}</p>
        <NameField
          label={t("challenge.signed")}
          value={name}
          onInput={(name) => setTyped({ over: given, name })}
        />
        {hasSheet && (
          <Button kind="primary" icon="upload" disabled={disabled} onClick={share}>
            {t("challenge.share")}
          </Button>
        )}
        <Button
          kind={hasSheet ? "plain" : "primary"}
          icon={done ? "tick" : "copy"}
          disabled={disabled}
          onClick={copyLink}
        >
          {t(isCode ? "link.copyCode" : "invite.copy")}
        </Button>
        <input
          readOnly
          aria-label={t(isCode ? "challenge.code" : "challenge.link")}
          value={disabled ? "" : link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <p class="hint" role="status">
          {done !== undefined && <b>{done ? `${t("copied")}.` : t("daily.notCopied")} </b>}
          {t(isCode ? "challenge.aboutCode" : "challenge.aboutLink")}
        </p>
      </div>
    </Dialog>
  );
}
