import { useId, useState } from "preact/hooks";
import { t } from "../platform/words.ts";
import { Button } from "./Button.tsx";
import { useChange, useHasCome } from "./hooks.ts";
import "./stepper.css";

/** How long a number that was asked for is shown, if `value` does not follow it. */
const ANSWER_MS = 3000;

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number, typed or stepped. `value` may follow late, as it does over a socket. */
export function Stepper({ label, value: given, min, max, onChange }: Props) {
  const id = useId();
  // What is typed counts on Enter or on leaving the field. Until then it must outlast a redraw.
  const [typed, setTyped] = useState<string>();
  const [unanswered, setUnanswered] = useState<{ value: number; at: number }[]>([]);
  useChange(given, () =>
    setUnanswered((all) => all.slice(all.findIndex(({ value }) => value === given) + 1)),
  );
  const asked = unanswered[unanswered.length - 1];
  const lapsed = useHasCome(asked ? asked.at + ANSWER_MS : 0);
  const within = (n: number) => Math.min(Math.max(Math.round(n) || 0, min), max);
  const value = asked && !lapsed ? within(asked.value) : given;
  const ask = (value: number) => {
    setTyped(undefined);
    setUnanswered((all) => [...(lapsed ? [] : all), { value, at: performance.now() }]);
    onChange(value);
  };
  const step = (by: number, word: "fewer" | "more", sign: string) => (
    <Button
      kind="round"
      repeats
      label={t(word, { label })}
      disabled={within(value + by) === value}
      onClick={() => ask(value + by)}
    >
      {sign}
    </Button>
  );
  return (
    <div class="row stepper">
      <label for={id}>{label}</label>
      {step(-1, "fewer", "−")}
      <input
        id={id}
        type="number"
        inputMode="numeric"
        min={min}
        max={max}
        value={typed ?? value}
        onInput={({ currentTarget: field }) => setTyped(field.value)}
        onChange={({ currentTarget: field }) => ask(within(field.valueAsNumber))}
        onBlur={() => setTyped(undefined)}
      />
      {step(1, "more", "+")}
    </div>
  );
}
