import { useState } from "preact/hooks";
import { type PuzzleSet, pack } from "../../learn/sets/link.ts";
import { copy } from "../../platform/clipboard.ts";
import { t } from "../../platform/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useAddressForOthers } from "../../ui/useAddressForOthers.ts";

/** Hands over a set: as a link, or as a code where no link would work. */
export function LinkDialog({ set, onClose }: { set: PuzzleSet; onClose(): void }) {
  const address = useAddressForOthers();
  const [copied, setCopied] = useState<boolean>();
  const screen = `#set/${pack(set)}`;
  const link = address === undefined ? "" : (address ?? "") + screen;
  const isCode = address === null;
  const name = t(isCode ? "set.code" : "set.link");
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <p>{t(isCode ? "set.aboutCode" : "set.aboutLink")}</p>
        <input
          readOnly
          aria-label={name}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          kind="primary"
          icon={copied ? "tick" : "copy"}
          disabled={!link}
          onClick={() => copy(link).then(setCopied)}
        >
          {t(isCode ? "link.copyCode" : "invite.copy")}
        </Button>
        <p class="hint" role="status">
          {copied !== undefined && <b>{copied ? `${t("copied")}.` : t("set.notCopied")} </b>}
          {t("set.aboutResults")}
        </p>
        <Link to={screen}>{t("set.openHere")}</Link>
      </div>
    </Dialog>
  );
}
