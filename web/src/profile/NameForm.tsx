import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../platform/words.ts";
import { Button } from "../ui/Button.tsx";
import { NameField } from "./NameField.tsx";
import { isGoodName } from "./nickname.ts";

interface Props {
  initial?: string;
  action: string;
  onName(name: string): void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function NameForm({ initial = "", action, onName, children }: Props) {
  const [name, setName] = useState(initial);
  function submit(event: Event) {
    event.preventDefault();
    if (isGoodName(name)) onName(name);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div>
        <NameField label={t("profile.name")} value={name} required onInput={setName} />
      </div>
      <Button kind="primary" type="submit">
        {action}
      </Button>
      {children}
    </form>
  );
}
