import type { ComponentChildren } from "preact";
import { fillScreen } from "../../platform/fullScreen.ts";
import { t } from "../../platform/words.ts";
import { Choice } from "../../ui/Choice.tsx";
import { useKeys } from "../../ui/hooks.ts";
import { Page } from "../../ui/Page.tsx";
import { isForward } from "./clicker.ts";

interface Props {
  /** The address of what is being chosen. */
  source: "#class" | "#class/puzzles";
  onSource(link: string): void;
  /** What a clicker does. */
  onStart(): void;
  children: ComponentChildren;
}

/** Where the teacher chooses what to project. */
export function Start({ source, onSource, onStart, children }: Props) {
  useKeys((event) => {
    if (!isForward(event)) return false;
    fillScreen(true);
    onStart();
    return true;
  });
  return (
    <Page title={t("class.title")} back="#teachers" class="lesson-start">
      <Choice
        label={t("projector.source")}
        value={source}
        options={[
          ["#class", t("projector.source.cards")],
          ["#class/puzzles", t("projector.source.puzzles")],
        ]}
        onChange={onSource}
      />
      {children}
    </Page>
  );
}
