import { useEffect, useState } from "preact/hooks";
import type { PlacedPawn } from "../../card/Card.tsx";
import type { Scene } from "../../card/scene.ts";
import { t } from "../../platform/words.ts";
import type { View } from "../../rules/mirror.ts";
import { Button } from "../../ui/Button.tsx";
import { useChange } from "../../ui/hooks.ts";
import { lazy } from "../../ui/lazy.tsx";
import { isYou, type Sitting } from "./sitting.ts";

const TryMirror = lazy(() => import("./TryMirror.tsx"));

const IN_THE_MIDDLE: View = { line: 5, facing: "W" };

/**
 * For a player who has a mirror to try, and a screen to herself: the `offer` of it, and its `scene`
 * while it stands. No pawn can be placed until the mirror has been put away.
 */
export function useTrying({ table, state, members }: Sitting, pawns: PlacedPawn[]) {
  const { card, round } = state;
  const mayTry = members.some(({ seat, mirror }) => mirror && isYou(table, seat));
  const [standing, setStanding] = useState(false);
  const [view, setView] = useState(IN_THE_MIDDLE);
  useChange(round, () => {
    setStanding(false);
    setView(IN_THE_MIDDLE);
  });
  // Before the race needs it. If this fails, the mirror says so when it is wanted.
  useEffect(() => void (mayTry && TryMirror.prefetch().catch(() => {})), [mayTry]);
  if (!mayTry || !card) return {};

  const offer = (
    <Button key="try" icon="mirror" onClick={() => setStanding(true)}>
      {t("try.offer")}
    </Button>
  );
  const scene: Scene = {
    board: (
      <TryMirror
        card={card}
        view={view}
        offered={state.settings.lines}
        pawns={pawns}
        onMove={setView}
      />
    ),
    prompt: t("try.prompt", { line: view.line }),
    actions: (
      <Button key="away" kind="primary" onClick={() => setStanding(false)}>
        {t("try.done")}
      </Button>
    ),
  };
  return { offer, scene: standing ? scene : undefined };
}
