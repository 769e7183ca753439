import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Scene } from "../../card/scene.ts";
import { t } from "../../platform/words.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { isFocusLost } from "../../ui/focus.ts";
import { useHasCome, useShownAt } from "../../ui/hooks.ts";
import { useTitle } from "../../ui/Page.tsx";
import { Stage } from "../../ui/Stage.tsx";
import { Dots } from "../../ui/Steps.tsx";
import "./introduction.css";

export interface Progress {
  /** From 1. */
  page: number;
  pages: number;
  /** What the back arrow does, if it does not lead to the first page. */
  onBack?(): void;
  onSkip?(): void;
}

type Props = Progress & Scene & { below?: ComponentChildren };

/** The stage of every page of the introduction. */
export function Frame({ page, pages, onBack, onSkip, board, prompt, actions, below }: Props) {
  useTitle(t("learn.title"));
  // Each moment takes away the control that ended the last one.
  useLayoutEffect(() => {
    if (!isFocusLost() && !document.activeElement?.matches(".board, h1")) return;
    const asked = ".learn .numbers > [tabindex='0'], .learn .actions button";
    document.querySelector<HTMLElement>(asked)?.focus();
  });
  // A screen reader speaks only what enters a prompt that is already there.
  const listening = useHasCome(useShownAt() + 100);
  const dots = <Dots reached={page} of={pages} label={t("learn.page", { page, pages })} />;
  const bar = (
    <Bar title={t("learn.title")} back={onBack} middle={dots}>
      {onSkip && (
        <Button kind="quiet" onClick={onSkip}>
          {t("skip")}
        </Button>
      )}
    </Bar>
  );
  return (
    <Stage class="learn" bar={bar} prompt={listening && prompt} actions={actions} below={below}>
      {board}
    </Stage>
  );
}
