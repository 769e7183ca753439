import { useState } from "preact/hooks";
import { PawnIcon, styleOf } from "../card/Pawn.tsx";
import { look } from "../card/shapes.ts";
import { PAWN_SHAPES } from "../facts.gen.ts";
import { prefer, preferences } from "../platform/preferences.ts";
import { play } from "../platform/sound.ts";
import { t } from "../platform/words.ts";
import type { PawnStyle } from "../protocol.gen.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useChange } from "../ui/hooks.ts";
import { Icon } from "../ui/Icon.tsx";
import "./pawnChoice.css";

const COLOURS = look.pawns.map(({ name }) => name as PawnStyle["colour"]);

const savedAt = (place: number) => styleOf({ seat: place, pawn: preferences().pawns?.[place] });

/** Whoever had that colour on this device gets the one that is given up. */
function save(place: number, pawn: PawnStyle): void {
  const { colour } = savedAt(place);
  const pawns = COLOURS.map((_, other) => savedAt(other)).map((own, other) => {
    if (other === place) return pawn;
    return own.colour === pawn.colour ? { ...own, colour } : own;
  });
  prefer({ pawns });
}

interface Props {
  /** Which of the people at this screen chooses, from 0. The choice is remembered for them. */
  place: number;
  initial: string;
  /** Needed where several people choose. */
  name?: string;
  /** At a table, which has the last word. `holder` names whoever has a colour and will keep it. */
  seated?: {
    pawn: PawnStyle;
    holder(colour: PawnStyle["colour"]): string | undefined;
    onChange(pawn: PawnStyle): void;
  };
}

/** A player's pawn, as a button that opens the choice of its shape and colour. */
export function PawnChoice({ place, initial, name, seated }: Props) {
  const [open, setOpen] = useState(false);
  const actual = seated?.pawn ?? savedAt(place);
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
      save(place, result);
      seated?.onChange(result);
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
        <PawnIcon seat={place} initial="" pawn={result} />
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
        <PawnIcon seat={place} initial={initial} pawn={actual} />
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
              option({ colour }, t(`pawn.colour.${colour}`), rank, seated?.holder(colour)),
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
