/** A few steps: `<Dots reached={2} of={5} label="Page 2 of 5" />`. */
export function Dots({ reached, of, label }: { reached: number; of: number; label: string }) {
  return (
    <span class="dots" role="img" aria-label={label}>
      {Array.from({ length: of }, (_, step) => (
        <i key={step} class={step < reached ? "reached" : undefined} />
      ))}
    </span>
  );
}

/** A bar that fills, under words that say the same: `<Meter part={3} whole={8} text="3 of 8" />`. */
export function Meter({ part, whole, text }: { part: number; whole: number; text: string }) {
  return (
    <p class="meter">
      <b>{text}</b>
      <progress aria-hidden="true" value={part} max={whole || 1} />
    </p>
  );
}
