import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/words.ts";
import { Button } from "./Button.tsx";
import { saveFocus } from "./focus.ts";
import { Starting } from "./Starting.tsx";
import { ToastInDialog } from "./Toast.tsx";
import "./dialog.css";

interface Props {
  title: string;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

/** Open while it is drawn: `{asking && <Dialog title={…} onClose={close}>…</Dialog>}`. */
export function Dialog({ title, onClose, class: more = "", children }: Props) {
  const veil = useRef<HTMLDialogElement>(null);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dialog = veil.current as HTMLDialogElement;
    const restoreFocus = saveFocus();
    dialog.showModal();
    box.current?.focus();
    return () => {
      dialog.close();
      restoreFocus();
    };
  }, []);
  // Escape, or Android's Back. A file field's own `cancel` also bubbles up to here.
  const cancel = (event: Event) => {
    if (event.target !== veil.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog class="veil" aria-label={title} ref={veil} onCancel={cancel}>
      <div class="beyond" aria-hidden="true" data-press="once" onClick={onClose} />
      <div class={`dialog ${more}`} tabIndex={-1} ref={box}>
        <header class="row spread">
          <h2>{title}</h2>
          <Button kind="round" icon="close" label={t("close")} onClick={onClose} />
        </header>
        {children}
      </div>
      <Starting />
      <ToastInDialog />
    </dialog>
  );
}
