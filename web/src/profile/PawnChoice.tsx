import { useState } from "preact/hooks";
import { PawnIcon } from "../card/Pawn.tsx";
import { look } from "../card/shapes.ts";
import { PAWN_SHAPES } from "../facts.gen.ts";
import { play } from "../platform/sound.ts";
import { t } from "../platform/words.ts";
import type { PawnStyle } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useChange } from "../ui/hooks.ts";
import { Icon } from "../ui/Icon.tsx";
import "./pawnChoice.css";

const COLOURS = look.pawns.map(({ name }) => name as PawnStyle["colour"]);

interface Props {
  pawn: PawnStyle;
  /** Needed where several people choose. */
  name?: string;
  /** At a table: whoever has that colour and will keep it. */
  holder?(colour: PawnStyle["colour"]): string | undefined;
  onChange(pawn: PawnStyle): void;
}

/** A player's pawn, as a button that opens the choice of its shape and colour. */
export function PawnChoice({ pawn: actual, name, holder, onChange }: Props) {
  const [open, setOpen] = useState(false);
  // A second choice may be made before the table has answered the first.
  const [wanted, setWanted] = useState<PawnStyle>();
  useChange(`${actual.colour} ${actual.shape} ${open}`, () => setWanted(undefined));
  const pawn = wanted ?? actual;
  const title = name ? t("pawn.chooseFor", { name }) : t("pawn.choose");
  const close = () => setOpen(false);

  function option(change: Partial<PawnStyle>, label: string, rank: number, holder?: string) {
    const result = { ...pawn, ...change };
    const choose = () => {
      setWanted(result);
      onChange(result);
      play("pawn", rank);
    };
    return (
      <Button
        key={label}
        kind="bare"
        aria-pressed={result.colour === pawn.colour && result.shape === pawn.shape}
        disabled={!!holder}
        onClick={choose}
      >
        <PawnIcon seat={0} initial="" pawn={result} />
        <small>
          {label}
          {holder && <bdi> {t("pawn.taken", { name: holder })}</bdi>}
        </small>
      </Button>
    );
  }

  return (
    <>
      <Button kind="bare" class="pawn-choice" label={title} onClick={() => setOpen(true)}>
        <PawnIcon seat={0} initial="" pawn={actual} />
        <Icon name="pencil" />
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          <fieldset class="pawn-options">
            <legend>{t("pawn.shape")}</legend>
            {PAWN_SHAPES.map((shape, rank) => option({ shape }, t(`pawn.shape.${shape}`), rank))}
          </fieldset>
          <fieldset class="pawn-options">
            <legend>{t("pawn.colour")}</legend>
            {COLOURS.map((colour, rank) =>
              option({ colour }, t(`pawn.colour.${colour}`), rank, holder?.(colour)),
            )}
          </fieldset>
          <div class="stack">
            <Button kind="primary" icon="tick" onClick={close}>
              {t("pawn.done")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
