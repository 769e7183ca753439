import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";

/** For a guest who had not sat down at the start. A child who is typing would miss a toast. */
export default function TooLate({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("late.title")} onClose={onClose}>
      <div class="stack">
        <p>{t("late.hint")}</p>
        <Button kind="primary" onClick={onClose}>
          {t("late.watch")}
        </Button>
      </div>
    </Dialog>
  );
}
