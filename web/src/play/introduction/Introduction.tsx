import { useEffect } from "preact/hooks";
import { Dealing } from "../../card/choosing/Dealing.tsx";
import { go } from "../../platform/route.ts";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { currentProfile, noteIntroduced } from "../../profile/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { offeredRival, playJunior, playRival } from "../rivals/climb.ts";
import { Face } from "../rivals/Face.tsx";
import { nameOf } from "../rivals/ladder.ts";
import "../rivals/rivals.css";
import { Exercise } from "./Exercise.tsx";
import { Frame } from "./Frame.tsx";
import { TASKS } from "./tasks.ts";

const PAGES = TASKS.length + 1;

const turnTo = (page: number) => go(`#learn/${page}`, "replaceState");

/** `#learn/PAGE`: a card for each idea, then a rival. Only the game that follows needs Python. */
export default function Introduction({ detail }: { detail: string }) {
  const page = /^[1-9]$/.test(detail) ? Math.min(Number(detail), PAGES) : 1;
  const task = TASKS[page - 1];
  const rival = offeredRival();
  const name = nameOf(rival);
  const { run, busy, problem } = useTask();
  const meetRival = () => run(() => playRival(rival));
  useEffect(() => {
    if (task) return;
    noteIntroduced(currentProfile().id);
    if (!busy) play("win");
  }, [!task]);

  function skip() {
    noteIntroduced(currentProfile().id);
    turnTo(PAGES);
    meetRival();
  }

  if (task) {
    const onDone = () => turnTo(page + 1);
    return (
      <Exercise key={page} task={task} page={page} pages={PAGES} onDone={onDone} onSkip={skip} />
    );
  }
  const prompt = busy ? <Dealing /> : t("learn.race", { name });
  return (
    <Frame
      page={page}
      pages={PAGES}
      board={<Face rival={rival} />}
      prompt={problem ? <Problem>{problem}</Problem> : prompt}
      actions={
        <>
          <Button kind="primary" disabled={busy} onClick={meetRival}>
            {t("rivals.play", { name })}
          </Button>
          <Button disabled={busy} onClick={() => run(playJunior)}>
            {t("rivals.gentler")}
          </Button>
        </>
      }
    />
  );
}
