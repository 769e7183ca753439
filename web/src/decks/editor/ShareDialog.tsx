import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { copy } from "../../platform/clipboard.ts";
import { download } from "../../platform/download.ts";
import { publicLink } from "../../platform/publicLink.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import type { Deck } from "../deck.ts";
import { fileName, fileText } from "../file.ts";
import { pack } from "../link.ts";

export function ShareDialog({ deck, onClose }: { deck: Deck; onClose(): void }) {
  // Null when no other device can reach this page.
  const [base, setBase] = useState<string | null>();
  const { run, problem } = useTask();
  useEffect(() => {
    run(() => backend.address().then(setBase));
  }, []);
  const save = () =>
    download(new Blob([fileText(deck)], { type: "text/plain" }), fileName([deck.name], "txt"));
  return (
    <Dialog title={t("share.title")} onClose={onClose}>
      <div class="stack">
        <Button icon="download" onClick={save}>
          {t("share.save")}
        </Button>
        <Problem>{problem}</Problem>
        {base !== undefined && <DeckLink to={`#deck/${pack(deck)}`} base={base} />}
      </div>
    </Dialog>
  );
}

/** A link for anyone, one for this computer only, or the code that stands in for a link. */
const WORDS = {
  open: ["share.link", "invite.copy", "share.about"],
  local: ["share.localLink", "invite.copy", "share.local"],
  code: ["link.code", "link.copyCode", "link.aboutCode"],
} as const;

function DeckLink({ to, base }: { to: string; base: string | null }) {
  const link = base ? base + to : (publicLink(to) ?? to);
  const [label, action, about] = WORDS[base ? "open" : link === to ? "code" : "local"];
  const [copied, setCopied] = useState<boolean>();
  return (
    <>
      <label class="field">
        <span>{t(label)}</span>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button
        kind={base ? "primary" : "plain"}
        icon={copied ? "tick" : "copy"}
        onClick={async () => setCopied(await copy(link))}
      >
        {t(action)}
      </Button>
      <p class="hint" role="status">
        {copied !== undefined && <b>{copied ? `${t("copied")}.` : t("daily.notCopied")} </b>}
        {t(about)
          .split(/(--lan|Wi-Fi)/)
          .map((part, n) =>
            n % 2 ? (
              <span key={part} class="unbroken">
                {part}
              </span>
            ) : (
              part
            ),
          )}
      </p>
    </>
  );
}
