import type { ComponentProps } from "preact";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { kindName } from "../../puzzle/words.ts";
import { Icon } from "../../ui/Icon.tsx";
import { SAMPLES } from "./samples.ts";
import "./choice.css";

export const kindsWithSamples = () =>
  SAMPLES.map((sample) => ({
    kind: sample.question.kind,
    name: kindName(sample.question.kind),
    sample,
  }));

interface Props<K> {
  label: string;
  kinds: { kind: K; name: string; sample: ComponentProps<typeof Thumbnail> }[];
  chosen: K[];
  /** Only one kind at a time. */
  single?: boolean;
  hint?: string;
  onPick(kind: K): void;
}

/** Kinds of puzzle, each with a picture of one. */
export function KindTiles<K>({ label, kinds, chosen, single, hint, onPick }: Props<K>) {
  return (
    <fieldset class="choice kinds">
      <legend>{label}</legend>
      <div>
        {kinds.map(({ kind, name, sample }) => (
          <label key={name}>
            <input
              type={single ? "radio" : "checkbox"}
              name="kind"
              checked={chosen.includes(kind)}
              onChange={() => onPick(kind)}
            />
            <span class="kind">
              <span aria-hidden="true">
                <Thumbnail {...sample} />
              </span>
              <Icon name="tick" />
              {name}
            </span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}
