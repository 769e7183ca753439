import { useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { openClass } from "../../backend/classes/requests.ts";
import { LONGEST_CLASS_TITLE } from "../../facts.gen.ts";
import { go, route } from "../../platform/route.ts";
import { language, t } from "../../platform/words.ts";
import { useWifi } from "../../play/games/useWifi.ts";
import { firewallHint } from "../../play/games/Wifi.tsx";
import type { ClassRequest, ClassSettings } from "../../protocol.gen.ts";
import { areTheGame } from "../../puzzle/kinds.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { useTask } from "../../ui/useTask.ts";
import { ClassList } from "../report/ClassList.tsx";
import { type Chosen, explainOrder, orderOf, USUAL_CHOICE } from "../sets/choice.ts";
import { PuzzleChoice } from "../sets/PuzzleChoice.tsx";
import { Homework, Kept } from "./Reach.tsx";
import { TimerChoice } from "./TimerChoice.tsx";
import "./setup.css";

/** Opens a class. Every choice has a default, so one touch is enough. */
export default function NewClass() {
  const [chosen, setChosen] = useState<Chosen>({ ...USUAL_CHOICE, kinds: ["best"] });
  const [wantsGame, setWantsGame] = useState(true);
  const [pace, setPace] = useState<ClassSettings["pace"]>("led");
  const [timer, setTimer] = useState<number | null>(null);
  const [madeUp, setMadeUp] = useState(false);
  const [title, setTitle] = useState("");
  const { run, busy, problem } = useTask(explainOrder);
  const isClosed = useWifi().open === false;
  const order = orderOf(chosen);
  // Few of the game's cards suit the other kinds.
  const suitsGame = !chosen.deck && areTheGame(chosen.kinds);
  const gameCards = suitsGame ? { on: wantsGame, onChange: setWantsGame } : undefined;

  async function open() {
    const { cards, ...puzzles } = order ?? {};
    const code = await openClass({
      ...(puzzles as ClassRequest),
      ...(gameCards?.on ? { deck: "easy", straight: false } : { deck: cards }),
      pace,
      timer_ms: pace === "led" ? timer : null,
      made_up_names: madeUp,
      language,
      title: title.trim(),
    });
    // If this fails, the lobby has a button for it, which says why.
    if (isClosed) await backend.wifi?.(true).catch(() => {});
    if (route().screen === "classes") go(`t/${code}`);
  }
  return (
    <Page title={t("led.title")} back="#teachers" class="class-setup">
      <p>{t("led.about")}</p>
      <ClassList />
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
      <PuzzleChoice chosen={chosen} onChange={setChosen} gameCards={gameCards} />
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
      <div class="class-open foot list">
        <Problem>{problem}</Problem>
        {isClosed && (
          <small>
            <b>{t("led.opensWifi")}</b> {firewallHint()}
          </small>
        )}
        <Button kind="primary" icon="people" disabled={busy || !order} onClick={() => run(open)}>
          {t("led.open")}
        </Button>
      </div>
    </Page>
  );
}
