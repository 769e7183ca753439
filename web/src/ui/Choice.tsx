import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./choice.css";

export type Option<T> = [value: T, text: string, picture?: ComponentChildren];

interface Props<T> {
  label: string;
  value: T;
  options: Option<T>[];
  hint?: string;
  onChange(value: T): void;
}

/** Radio buttons, side by side. */
export function Choice<T>({ label, value, options, hint, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset class={options.some(([, , picture]) => picture) ? "choice pictured" : "choice"}>
      <legend>{label}</legend>
      <div>
        {options.map(([option, text, picture]) => (
          <label key={`${option}`}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>
              {picture}
              {text}
            </span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}
