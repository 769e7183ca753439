import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/words.ts";
import { isGoodName } from "./nickname.ts";

interface Props {
  label: string;
  value: string;
  required?: boolean;
  placeholder?: string;
  /** With no room over the field, the label shows inside it. */
  compact?: boolean;
  onInput(name: string): void;
}

export function NameField({ label, compact, onInput, ...rest }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const problem = rest.value && !isGoodName(rest.value) ? t("error.bad_name") : "";
  useLayoutEffect(() => field.current?.setCustomValidity(problem), [problem]);
  return (
    <label class="field">
      <span class={compact ? "unseen" : undefined}>{label}</span>
      <input
        placeholder={compact ? label : undefined}
        {...rest}
        ref={field}
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        aria-invalid={!!problem}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {problem && <small class="problem">{problem}</small>}
    </label>
  );
}
