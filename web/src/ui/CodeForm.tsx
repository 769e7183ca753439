import { useState } from "preact/hooks";
import { HAS_SERVER } from "../platform/edition.ts";
import { go } from "../platform/route.ts";
import {
  readChallengeCode,
  readDeckCode,
  readExploreCode,
  readResultCode,
  readSetCode,
  readTableCode,
} from "../platform/typed.ts";
import { t } from "../platform/words.ts";
import { Button } from "./Button.tsx";
import { lazy } from "./lazy.tsx";
import { Problem } from "./Page.tsx";

const ScanDialog = lazy(() => import("./scanner/ScanDialog.tsx"));

export const inTwoGroups = (code: string) => `${code.slice(0, 4)} ${code.slice(4)}`;

function addressFor(typed: string, tableScreen: string): string | undefined {
  const card = readExploreCode(typed);
  if (card) return `#explore/${card}`;
  // The bare code of a set or a result would also pass for a challenge's.
  const set = readSetCode(typed);
  if (set) return `#set/${set}`;
  const result = readResultCode(typed);
  if (result) return `#result/${result}`;
  const challenge = readChallengeCode(typed);
  if (challenge) return `#challenge/${challenge}`;
  const deck = readDeckCode(typed);
  if (deck) return `#deck/${deck}`;
  const table = readTableCode(typed);
  return table && `${tableScreen}/${table}`;
}

interface Props {
  label?: string;
  /** The button's text. */
  action?: string;
  /** The address that a table's code is put after. */
  screen?: string;
  /** Shows the label inside the field. */
  compact?: boolean;
}

/** Opens any of Miroir's codes or links, typed, pasted or scanned. */
export function CodeForm({
  label = t("code.label"),
  action = t("code.open"),
  screen = "t",
  compact,
}: Props) {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const [scanning, setScanning] = useState(false);
  function open(text: string): boolean {
    const to = addressFor(text, screen);
    if (to) go(to);
    return !!to;
  }
  const submit = (event: Event) => {
    event.preventDefault();
    setWrong(!open(typed));
  };
  return (
    <form onSubmit={submit}>
      <label for="code" class={compact ? "unseen" : undefined}>
        {label}
      </label>
      <div class="row">
        <input
          id="code"
          class="code"
          value={typed}
          placeholder={compact ? label : undefined}
          autocomplete="off"
          autocorrect="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={wrong}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setWrong(false);
          }}
        />
        {/* Plain http has no camera. */}
        {isSecureContext && !typed ? (
          <Button
            key="scan"
            kind="round"
            icon="camera"
            label={t("camera.scan")}
            onClick={() => setScanning(true)}
          />
        ) : (
          <Button type="submit">{action}</Button>
        )}
      </div>
      {scanning && <ScanDialog open={open} onClose={() => setScanning(false)} />}
      <Problem>{wrong ? t(HAS_SERVER ? "code.wrong" : "code.unknown") : ""}</Problem>
    </form>
  );
}
