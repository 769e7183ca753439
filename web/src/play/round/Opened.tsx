import { useState } from "preact/hooks";
import type { Owner } from "../../card/Pawn.tsx";
import { PlayedView } from "../../card/PlayedView.tsx";
import { Workings } from "../../card/Workings.tsx";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { notesOn } from "./captions.ts";
import type { Mirror } from "./mirrors.ts";

interface Props {
  title: string;
  card: string;
  mirror: Pick<Mirror, "view" | "result">;
  owner?: Owner;
  /** The ms of each step. */
  pace?: number[];
  onClose(): void;
}

/** One mirror in a dialog, step by step, with its sum in words. */
export function Opened({ title, card, mirror: { view, result }, owner, pace, onClose }: Props) {
  const [plays, setPlays] = useState(0);
  const notes = [
    t("count.view", { line: view.line, facing: t(`facing.${view.facing}`) }),
    ...notesOn(result),
  ];
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="figure">
        <PlayedView key={plays} card={card} view={view} owner={owner} pace={pace} />
      </div>
      <div class="row spread">
        <p class="hint">{notes.filter(Boolean).join(" · ")}</p>
        <Button
          kind="round"
          icon="replay"
          label={t("reveal.again")}
          onClick={() => setPlays(plays + 1)}
        />
      </div>
      <Workings card={card} view={view} />
      <p>{t("count.rule")}</p>
    </Dialog>
  );
}
