import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { keepAwake } from "../platform/wakeLock.ts";
import { t } from "../platform/words.ts";
import { isFocusLost } from "./focus.ts";
import { ReadAloud } from "./ReadAloud.tsx";
import { useFittedText } from "./useFittedText.ts";

interface Props {
  /** The top bar's content. */
  bar: ComponentChildren;
  /** Above the card on a phone, beside it on a wide screen. */
  above?: ComponentChildren;
  /** What to do now, in a sentence. Screen readers and `ReadAloud` speak it as it changes. */
  prompt?: ComponentChildren;
  actions?: ComponentChildren;
  below?: ComponentChildren;
  class?: string;
  /** What fills the square. */
  children: ComponentChildren;
}

/** A screen that does not scroll: the biggest square that fits, and parts that never move it. */
export function Stage({ bar, above, prompt, actions, below, class: more = "", children }: Props) {
  const board = useRef<HTMLDivElement>(null);
  const promptBox = useFittedText();
  const actionsBox = useFittedText();
  // People think for a long time over a card without touching it.
  useEffect(keepAwake, []);
  useLayoutEffect(() => {
    const element = board.current as HTMLElement;
    // Safari 15 has no container units.
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      element.style.setProperty("--side", `${Math.floor(Math.min(width, height))}px`);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  // When the control that had the focus goes, a keyboard carries on from the card.
  useLayoutEffect(() => {
    if (isFocusLost()) board.current?.focus({ preventScroll: true });
  });
  return (
    <main class={`stage ${more}`}>
      <header class="bar">{bar}</header>
      <div class="above">{above}</div>
      <ReadAloud box={promptBox} />
      {/* biome-ignore lint/a11y/useSemanticElements: it is not part of a form */}
      <div class="board" ref={board} tabIndex={-1} role="group" aria-label={t("card.board")}>
        <div class="square">{children}</div>
      </div>
      <div class="prompt" role="status" ref={promptBox}>
        {prompt}
      </div>
      <div class="actions" ref={actionsBox}>
        {actions}
      </div>
      <div class="below">{below}</div>
    </main>
  );
}
