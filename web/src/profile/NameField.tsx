import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/words.ts";
import { isGoodName } from "./nickname.ts";

interface Props {
  label: string;
  value: string;
  required?: boolean;
  placeholder?: string;
  onInput(name: string): void;
}

export function NameField({ label, onInput, ...rest }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const problem = rest.value && !isGoodName(rest.value) ? t("error.bad_name") : "";
  useLayoutEffect(() => field.current?.setCustomValidity(problem), [problem]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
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
