import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import type { Scene } from "../../card/scene.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { useKeys } from "../../ui/hooks.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Pile } from "../round/Pile.tsx";
import { isInPlay, type Sitting } from "./sitting.ts";
import type { Table } from "./table.ts";

/** The seat that may pause the game now, if any. */
function pauser({ state, allHere, seats }: Table): number | undefined {
  return state && isInPlay(state) && !state.paused && allHere ? seats[0] : undefined;
}

/** Call when nobody can see the table any more, so that no bot plays on meanwhile. */
export function pauseUnseen(table: Table): void {
  const seat = pauser(table);
  if (table.online && seat !== undefined) table.send({ type: "pause", seat });
}

/** For a game on one device: a button while its clocks run, and the scene while they are stopped. */
export function usePause({ table, state }: Sitting): { button?: ComponentChild; scene?: Scene } {
  const { paused } = state;
  const [seat] = table.seats;
  const mayPause = pauser(table) !== undefined;
  const send = (type: "pause" | "unpause") => seat !== undefined && table.send({ type, seat });

  useKeys(({ key }) => {
    const wanted = key.toLowerCase() === "p" && (mayPause || paused);
    if (wanted) send(paused ? "unpause" : "pause");
    return wanted;
  });
  useEffect(() => {
    if (mayPause) return whenHidden(() => pauseUnseen(table));
  }, [mayPause]);

  if (mayPause) {
    const pause = () => send("pause");
    return {
      button: <Button kind="round" icon="pause" label={t("pause.button")} onClick={pause} />,
    };
  }
  if (!paused) return {};
  const board = (
    <Pile key="paused" beneath={state.rounds - state.round}>
      {seat !== undefined && (
        <Button main kind="bare" class="flip" onClick={() => send("unpause")}>
          <span class="button primary">
            <Icon name="play" />
            {t("pause.resume")}
          </span>
        </Button>
      )}
    </Pile>
  );
  return { scene: { board, prompt: t("pause.prompt"), actions: false } };
}

/** Calls `action` when the tab is hidden, but not when it is closed or reloaded. */
function whenHidden(action: () => void): () => void {
  // A page that is unloaded is hidden too, but gets no later message. A timer could be throttled.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => document.hidden && action();
  const ask = () => port2.postMessage(null);
  document.addEventListener("visibilitychange", ask);
  return () => {
    document.removeEventListener("visibilitychange", ask);
    port1.close();
  };
}
