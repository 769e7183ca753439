import { useState } from "preact/hooks";
import { HAS_SERVER } from "../platform/edition.ts";
import { go } from "../platform/route.ts";
import {
  readChallengeCode,
  readDeckCode,
  readExploreCode,
  readSetCode,
  readTableCode,
} from "../platform/typed.ts";
import { t } from "../platform/words.ts";
import { Button } from "./Button.tsx";
import { Problem } from "./Page.tsx";

export const inTwoGroups = (code: string) => `${code.slice(0, 4)} ${code.slice(4)}`;

function addressFor(typed: string, tableScreen: string): string | undefined {
  const card = readExploreCode(typed);
  if (card) return `#explore/${card}`;
  // A set's bare code would also pass for a challenge's.
  const set = readSetCode(typed);
  if (set) return `#set/${set}`;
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

/** Opens any code or link: a table's, a class's, a challenge's, a set's or a deck's. */
export function CodeForm({
  label = t("code.label"),
  action = t("code.open"),
  screen = "t",
  compact,
}: Props) {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    const to = addressFor(typed, screen);
    if (to) go(to);
    else setWrong(true);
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
        <Button type="submit">{action}</Button>
      </div>
      <Problem>{wrong ? t(HAS_SERVER ? "code.wrong" : "code.unknown") : ""}</Problem>
    </form>
  );
}
