import type { ComponentChildren } from "preact";
import type { ApiError } from "../backend/backend.ts";
import { t } from "../platform/words.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { Problem } from "./Page.tsx";
import { useTask } from "./useTask.ts";

interface Props {
  title: string;
  /** What will happen. */
  children: ComponentChildren;
  /** The button's text. */
  action: string;
  /** Something is destroyed. */
  danger?: boolean;
  /** May be a request. The dialog closes once it succeeds, and otherwise says why it failed. */
  onConfirm(): unknown;
  onClose(): void;
  /** `onConfirm` leads on to something else, so `onClose` only means no. */
  leadsOn?: boolean;
  explain?(error: ApiError): string;
  /** A button for a milder way. */
  instead?: ComponentChildren;
}

/** Asks first: `<Confirm title action danger onConfirm onClose>What will happen.</Confirm>`. */
export function Confirm(props: Props) {
  const { title, children, action, danger, onConfirm, onClose, leadsOn, explain, instead } = props;
  const { run, busy, problem } = useTask(explain);
  const confirm = async () => {
    await onConfirm();
    if (!leadsOn) onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p role="status">{children}</p>
        <Problem>{problem}</Problem>
        <Button
          // A new question gets a new button, which a double tap cannot answer.
          key={action}
          kind={danger ? "plain" : "primary"}
          class={danger ? "danger" : ""}
          disabled={busy}
          onClick={() => run(confirm)}
        >
          {action}
        </Button>
        {instead}
        <Button kind="quiet" onClick={onClose}>
          {t("led.cancel")}
        </Button>
      </div>
    </Dialog>
  );
}
