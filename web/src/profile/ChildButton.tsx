import { useState } from "preact/hooks";
import { t } from "../platform/words.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { ChildChoice } from "./ChildChoice.tsx";
import { currentChild } from "./children.ts";

/** Says whose progress is on screen, and opens the list of children. */
export function ChildButton() {
  const [open, setOpen] = useState(false);
  const { name } = currentChild();
  const close = () => setOpen(false);
  return (
    <>
      <Button
        class="child-button"
        icon="people"
        label={name ? t("children.playing", { name }) : undefined}
        onClick={() => setOpen(true)}
      >
        <bdi>{name || t("children.who")}</bdi>
      </Button>
      {open && (
        <Dialog title={t("children.who")} onClose={close}>
          <p class="hint">{t("children.about")}</p>
          <ChildChoice onChosen={close} />
        </Dialog>
      )}
    </>
  );
}
