import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/words.ts";
import { Button } from "./Button.tsx";
import { saveFocus } from "./focus.ts";
import "./dialog.css";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** What Tab stops at. A closed section hides all but its summary. */
function stopsIn(box: Element): HTMLElement[] {
  const all = box.querySelectorAll<HTMLElement>("a, button, input, select, summary, textarea");
  return [...all].filter(
    (stop) =>
      stop.tabIndex >= 0 &&
      stop.getClientRects().length &&
      !stop.matches(":disabled, details:not([open]) > :not(summary), details:not([open]) > * *"),
  );
}

declare const CloseWatcher: (new () => { onclose(): void; destroy(): void }) | undefined;

/** Android's Back closes the dialog, as it does the system's own, and the history is left alone. */
function useBackButton(onClose: () => void): void {
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    if (typeof CloseWatcher === "undefined") return;
    const watcher = new CloseWatcher();
    watcher.onclose = () => latest.current();
    return () => watcher.destroy();
  }, []);
}

/** Made by hand because Safari has `<dialog>` only from 15.4. */
export function Dialog({ title, onClose, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const restoreFocus = saveFocus();
    box.current?.focus();
    return restoreFocus;
  }, []);
  useBackButton(onClose);
  // On the window, since the control that had the focus may have gone.
  useLayoutEffect(() => {
    const keepFocus = (event: KeyboardEvent) => {
      const dialog = box.current;
      if (!dialog || dialog !== [...document.querySelectorAll("[role=dialog]")].pop()) return;
      if (event.key === "Escape") {
        // Or the same key would also reach the watcher of a dialog beneath.
        event.preventDefault();
        onClose();
      }
      if (event.key !== "Tab") return;
      const target = event.target as HTMLElement;
      const stops = stopsIn(dialog);
      const [first, last] = [stops[0], stops[stops.length - 1]];
      const ends = event.shiftKey ? [first, dialog] : [last];
      if (dialog.contains(target) && !ends.includes(target)) return;
      event.preventDefault();
      (event.shiftKey ? last : first)?.focus();
    };
    addEventListener("keydown", keepFocus);
    return () => removeEventListener("keydown", keepFocus);
  });
  return (
    <div class="veil">
      <div class="beyond" aria-hidden="true" data-press="once" onClick={onClose} />
      <div
        class="dialog"
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
        ref={box}
      >
        <header>
          <h2>{title}</h2>
          <Button kind="round" icon="close" label={t("close")} onClick={onClose} />
        </header>
        {children}
      </div>
    </div>
  );
}
