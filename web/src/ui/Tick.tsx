interface Props {
  label: string;
  hint?: string;
  on: boolean;
  onChange(on: boolean): void;
}

/** A checkbox: `<Tick label={…} on={on} onChange={setOn} />`. */
export function Tick({ label, hint, on, onChange }: Props) {
  return (
    <label>
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
