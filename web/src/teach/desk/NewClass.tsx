import { useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { openClass } from "../../backend/classes/requests.ts";
import { LONGEST_CLASS_TITLE } from "../../facts.gen.ts";
import { go, visit } from "../../platform/route.ts";
import { language, t } from "../../platform/words.ts";
import { useWifi } from "../../play/games/useWifi.ts";
import { firewallHint } from "../../play/games/Wifi.tsx";
import type { ClassRequest, ClassSettings } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Problem } from "../../ui/Page.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { useTask } from "../../ui/useTask.ts";
import { Homework, Kept } from "../classroom/Reach.tsx";
import { TimerChoice } from "../classroom/TimerChoice.tsx";
import { noteClass, type Piece } from "./pieces.ts";

/** Opens a class. Every choice has a default, so one touch is enough. */
export function NewClass({ piece }: { piece: Piece }) {
  const [pace, setPace] = useState<ClassSettings["pace"]>(piece.leading?.pace ?? "led");
  const [timer, setTimer] = useState(piece.leading?.timer ?? null);
  const [madeUp, setMadeUp] = useState(!!piece.leading?.madeUpNames);
  const [title, setTitle] = useState(piece.title);
  const { run, busy, problem } = useTask();
  const isClosed = useWifi().open === false;

  async function open() {
    const { address } = visit();
    const code = await openClass({
      questions: piece.questions as ClassRequest["questions"],
      straight: piece.chosen.straight,
      pace,
      timer_ms: pace === "led" ? timer : null,
      made_up_names: madeUp,
      language,
      title: title.trim(),
    });
    await noteClass(piece.id, code, { pace, timer, madeUpNames: madeUp });
    // If this fails, the lobby has a button for it, which says why.
    if (isClosed) await backend.wifi?.(true).catch(() => {});
    if (visit().address === address) go(`t/${code}`);
  }
  return (
    <>
      <p>{t("led.about")}</p>
      <Choice<typeof pace>
        label={t("led.pace")}
        value={pace}
        options={[
          ["led", t("led.pace.led")],
          ["own", t("led.pace.own")],
        ]}
        hint={t(`led.pace.${pace}.about`)}
        onChange={setPace}
      />
      {pace === "own" && <Homework />}
      {pace === "led" && <TimerChoice ms={timer} onChange={setTimer} />}
      <Tick label={t("led.madeUp")} hint={t("led.madeUp.about")} on={madeUp} onChange={setMadeUp} />
      <label class="field">
        <span>{t("led.className")}</span>
        <input
          value={title}
          maxLength={LONGEST_CLASS_TITLE}
          dir="auto"
          autocomplete="off"
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <Kept />
      <div class="desk-foot foot">
        <Problem>{problem}</Problem>
        {isClosed && (
          <small>
            <b>{t("led.opensWifi")}</b> {firewallHint()}
          </small>
        )}
        <Button kind="primary" icon="people" disabled={busy} onClick={() => run(open)}>
          {t("led.open")}
        </Button>
      </div>
    </>
  );
}
