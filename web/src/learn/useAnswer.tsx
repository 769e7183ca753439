import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Picker } from "../card/Picker.tsx";
import { SideButtons, type Sides } from "../card/Sides.tsx";
import type { Scene } from "../card/scene.ts";
import type { Spot } from "../card/shapes.ts";
import { play } from "../platform/sound.ts";
import { t } from "../platform/words.ts";
import type { Facing, Line } from "../protocol.gen.ts";
import type { View } from "../rules/mirror.ts";
import { Button } from "../ui/Button.tsx";
import { useKeys } from "../ui/hooks.ts";
import { isBest } from "./answers.ts";

interface Question {
  card: string | undefined;
  /** Said, offered and picked out until a line is chosen. */
  prompt?: ComponentChildren;
  actions?: ComponentChildren;
  lit?: Line[];
  /** Drawn on the card. */
  notes?: ComponentChildren;
  onAnswer(view: View, right: boolean): void;
}

/** Asks for a line and a facing, as a game does, except that the pawn may be taken back. */
export function useAnswer({
  card,
  prompt,
  actions,
  lit,
  notes,
  onAnswer,
}: Question): Scene | undefined {
  const [touched, setTouched] = useState<{ card: string; spot: Spot; kept?: Facing }>();
  const { spot, kept } = (touched?.card === card && touched) || {};
  const takeBack = () => setTouched(undefined);
  useKeys(({ key }) => {
    if (key === "Escape") takeBack();
    return false;
  });
  if (!card) return undefined;

  const onPick = (spot: Spot) => {
    play("pawn");
    setTouched({ card, spot });
  };
  const sides: Sides | undefined = spot && {
    line: spot.line,
    kept,
    onKeep: (kept) => setTouched({ card, spot, kept }),
    onConfirm(facing) {
      takeBack();
      const view = { line: spot.line, facing };
      onAnswer(view, isBest(card, view));
    },
  };
  const board = (
    <div class="face-up" key={card}>
      <Picker
        card={card}
        pawns={spot && [{ ...spot, seat: 0, initial: "" }]}
        lit={lit}
        hover
        lines={spot ? undefined : { onPick }}
        sides={sides}
      >
        {notes}
      </Picker>
    </div>
  );
  if (!sides) return { board, prompt: prompt || t("race.go"), actions };
  return {
    board,
    prompt: t(kept ? "face.confirm" : "practice.side", { line: sides.line }),
    actions: (
      <>
        <Button kind="round" icon="replay" label={t("practice.takeBack")} onClick={takeBack} />
        <SideButtons {...sides} />
      </>
    ),
  };
}
