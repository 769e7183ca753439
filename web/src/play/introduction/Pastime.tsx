import { useState } from "preact/hooks";
import { Picker } from "../../card/Picker.tsx";
import { PlayedView } from "../../card/PlayedView.tsx";
import { SideButtons, type Sides } from "../../card/Sides.tsx";
import { WithVariant } from "../../card/variant.ts";
import { pointsInWords } from "../../card/words.ts";
import { SAMPLES } from "../../decks/DeckPicture.tsx";
import { t } from "../../platform/words.ts";
import type { Facing, Line } from "../../protocol.gen.ts";
import { JUNIOR } from "../../rules/variant.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import "./introduction.css";

const card = SAMPLES.junior;

/** A card on which to try the mirror while Python downloads, easy enough for a newcomer. */
export default function Pastime({ onClose }: { onClose(): void }) {
  const [{ line, facing }, setChoice] = useState<{ line?: Line; facing?: Facing }>({});
  const view = line && facing && { line, facing };
  // Nothing is at stake, so one touch chooses a side.
  const sides: Sides | undefined = line && {
    line,
    onKeep: (facing) => setChoice({ line, facing }),
  };
  const lines = line ? undefined : { onPick: setChoice };
  const question = line ? t("face.yourTurn") : t("learn.wait.line");
  return (
    <Dialog title={t("learn.wait")} class="pastime" onClose={onClose}>
      <div class="square">
        <WithVariant value={JUNIOR}>
          {view ? (
            <PlayedView card={card} view={view} />
          ) : (
            <Picker card={card} {...{ lines, sides }} />
          )}
        </WithVariant>
      </div>
      <p class="prompt" role="status">
        {view ? pointsInWords(card, view) : question}
      </p>
      <div class="actions">
        {sides && !view && <SideButtons {...sides} />}
        {view && (
          <Button kind="primary" icon="replay" onClick={() => setChoice({})}>
            {t("retry")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
