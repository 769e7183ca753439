import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { copy } from "../platform/clipboard.ts";
import { download } from "../platform/download.ts";
import { t } from "../platform/words.ts";
import { Button } from "./Button.tsx";
import { useAddressForOthers } from "./useAddressForOthers.ts";

interface Props {
  /** The screen that the link opens. Where no link would work, it is sent as a code. */
  to: string;
  /** Words that the system's share sheet sends with the link. */
  message?: string;
  /** The message is what matters, so it is copied too, and goes alone if there is no link. */
  result?: boolean;
  /** The same thing as a file. */
  file?: File;
  disabled?: boolean;
  onShared?(): void;
  /** A hint under the buttons. */
  children?: ComponentChildren;
}

/** Hands over a link, usually in a dialog: `<Share to="#set/…" message={…}>A hint.</Share>`. */
export function Share({ to, message, result, file, disabled, onShared, children }: Props) {
  const address = useAddressForOthers();
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean }>();
  const waiting = disabled || address === undefined;
  const way = result ? RESULT : LINK;
  const words = address === null ? way.unreached : way.reached;
  const link = result && !address ? "" : (address ?? "") + to;
  const text = result ? `${message}\n${link}`.trim() : link;
  const copied = attempt?.text === text ? attempt.copied : undefined;
  const hasSheet = "share" in navigator;

  async function copyText() {
    setAttempt({ text, copied: await copy(text) });
    onShared?.();
  }
  async function send() {
    const pasted = [message, link && t("challenge.pasteThis"), link].filter(Boolean).join("\n");
    const data = address ? { text: message, url: link } : { text: pasted };
    await navigator.share(data).then(onShared, ({ name }: Error) => {
      // Closing the sheet is no failure, and nor is a second tap while it is open.
      if (name !== "AbortError" && name !== "InvalidStateError") return copyText();
    });
  }
  return (
    <div class="stack">
      {hasSheet && (
        <Button kind="primary" icon="upload" disabled={waiting} onClick={send}>
          {t("challenge.share")}
        </Button>
      )}
      <Button
        kind={hasSheet ? "plain" : "primary"}
        icon={copied ? "tick" : "copy"}
        disabled={waiting}
        onClick={copyText}
      >
        {t(words.copy)}
      </Button>
      {link && (
        <input
          readOnly
          aria-label={t(address === null ? "share.code" : "share.link")}
          value={waiting ? "" : link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {file && (
        <Button icon="download" onClick={() => download(file, file.name)}>
          {t("share.save")}
        </Button>
      )}
      <p class="hint" role="status">
        {copied !== undefined && <b>{copied ? `${t("copied")}.` : t("daily.notCopied")} </b>}
        {words.about && t(words.about)} {children}
      </p>
    </div>
  );
}

/** The words, by whether other devices can reach this Miroir. */
const LINK = {
  reached: { copy: "invite.copy", about: "share.aboutLink" },
  unreached: { copy: "link.copyCode", about: "share.aboutCode" },
} as const;
const RESULT = {
  reached: { copy: "daily.copy", about: undefined },
  unreached: { copy: "daily.copy", about: "share.noLink" },
} as const;

/** One button, for a link that is in sight already: `<CopyLink link={url} />`. */
export function CopyLink({ link }: { link: string }) {
  const [copied, setCopied] = useState<string>();
  const done = copied === link;
  return (
    <Button
      icon={done ? "tick" : "copy"}
      onClick={async () => setCopied((await copy(link)) ? link : undefined)}
    >
      {t(done ? "copied" : "invite.copy")}
    </Button>
  );
}
