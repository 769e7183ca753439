import { useState } from "preact/hooks";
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

interface Props {
  label?: string;
  /** The button's text. */
  action?: string;
  /** The address that the code is put after. */
  screen?: string;
  placeholder?: string;
}

export function CodeForm({
  label = t("code.label"),
  action = t("code.join"),
  screen = "t",
  placeholder = "ABCD 2345",
}: Props) {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    const code = readTableCode(typed);
    const challenge = readChallengeCode(typed);
    const set = readSetCode(typed);
    const deck = readDeckCode(typed);
    const card = readExploreCode(typed);
    if (card) go(`#explore/${card}`);
    else if (set) go(`#set/${set}`);
    else if (challenge) go(`#challenge/${challenge}`);
    else if (deck) go(`#deck/${deck}`);
    else if (code) go(`${screen}/${code}`);
    else setWrong(true);
  };
  return (
    <form onSubmit={submit}>
      <label for="code">{label}</label>
      <div class="row">
        <input
          id="code"
          class="code"
          value={typed}
          placeholder={placeholder}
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
      <Problem>{wrong ? t("code.wrong") : ""}</Problem>
    </form>
  );
}
