import { useLayoutEffect, useState } from "preact/hooks";
import { explain } from "../../backend/explain.ts";
import { Dealing } from "../../card/choosing/Dealing.tsx";
import { go } from "../../platform/route.ts";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { currentProfile, noteIntroduced } from "../../profile/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Page.tsx";
import { offeredRival, playJunior, playRival } from "../rivals/climb.ts";
import { Face } from "../rivals/Face.tsx";
import { GentlerButton } from "../rivals/GentlerButton.tsx";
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
  if (!task) return <FirstGame />;
  function onDone() {
    if (page === TASKS.length) play("win");
    turnTo(page + 1);
  }
  const progress = { page, pages: PAGES, onSkip: () => turnTo(PAGES) };
  return <Exercise key={page} task={task} {...progress} onDone={onDone} />;
}

/** The rival, or the gentler start. Until Python has come, the other can still be chosen. */
function FirstGame() {
  const rival = offeredRival();
  const name = nameOf(rival);
  const [chosen, setChosen] = useState<"rival" | "gentler">();
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => noteIntroduced(currentProfile().id), []);

  function choose(game: typeof chosen) {
    if (game === chosen) return;
    setChosen(game);
    setProblem("");
    (game === "rival" ? playRival(rival) : playJunior()).catch((error) => {
      setChosen(undefined);
      setProblem(explain(error));
    });
  }
  const prompt = chosen ? <Dealing /> : t("learn.race", { name });
  return (
    <Frame
      page={PAGES}
      pages={PAGES}
      board={<Face rival={rival} />}
      prompt={problem ? <Problem>{problem}</Problem> : prompt}
      actions={
        <>
          <Button
            class="take-on"
            kind={chosen ? "plain" : "primary"}
            aria-pressed={chosen && chosen === "rival"}
            onClick={() => choose("rival")}
          >
            {t("rivals.play", { name })}
          </Button>
          <GentlerButton
            aria-pressed={chosen && chosen === "gentler"}
            onClick={() => choose("gentler")}
          />
        </>
      }
    />
  );
}
