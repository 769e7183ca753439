import { useEffect, useLayoutEffect } from "preact/hooks";
import { Card, type PlacedPawn } from "../../card/Card.tsx";
import { Dealing } from "../../card/choosing/Dealing.tsx";
import { Key } from "../../card/Key.tsx";
import type { Scene } from "../../card/scene.ts";
import { prefer } from "../../platform/preferences.ts";
import { go } from "../../platform/route.ts";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { currentProfile, nameOf } from "../../profile/profiles.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { isFocusLost } from "../../ui/focus.ts";
import { useHasCome, useShownAt } from "../../ui/hooks.ts";
import { Mute, Problem, useTitle } from "../../ui/Page.tsx";
import { Stage } from "../../ui/Stage.tsx";
import { useTask } from "../../ui/useTask.ts";
import { EXAMPLE } from "../howto/exampleCard.ts";
import { playRival } from "../rivals/climb.ts";
import { TASKS } from "./tasks.ts";
import { say, useExercise } from "./useExercise.tsx";
import "./learn.css";

const ROUNDS = 3;
const PAGES = TASKS.length + 1;

/** The tutorial: a task for each rule, then a short real game. The step is in the address. */
export default function Learn({ detail }: { detail: string }) {
  const page = /^[1-9]$/.test(detail) && Number(detail) <= PAGES ? Number(detail) - 1 : 0;
  const task = TASKS[page];
  const exercise = useExercise(task ?? TASKS[0], () => go(`#learn/${page + 2}`, "replaceState"));
  const race = useFirstRace();
  const { board, prompt, actions } = task ? exercise : race;
  useTitle(t("learn.title"));
  useEffect(() => {
    // Someone who leaves sooner keeps the offer, and the worked example before their first game.
    if (task) return;
    prefer({ sawExample: true });
    play("win");
  }, [!task]);
  // Each moment takes away the control that ended the last one.
  useLayoutEffect(() => {
    if (!isFocusLost() && !document.activeElement?.matches(".board")) return;
    const asked = `.learn .numbers > [data-line="${task?.view.line}"], .learn .actions button`;
    document.querySelector<HTMLElement>(asked)?.focus();
  });
  // A screen reader speaks only what enters a prompt that is already there.
  const listening = useHasCome(useShownAt() + 100);
  const bar = (
    <>
      <Link to="" kind="round" icon="close" label={t("learn.leave")} />
      <h1 class="unseen">{t("learn.title")}</h1>
      <div
        class="spring pips"
        role="img"
        aria-label={t("learn.page", { page: page + 1, pages: PAGES })}
      >
        {Array.from({ length: PAGES }, (_, n) => (
          <i key={n} class={n <= page ? "reached" : undefined} />
        ))}
      </div>
      <Mute />
    </>
  );
  return (
    <Stage
      class="learn"
      bar={bar}
      prompt={listening && prompt}
      actions={actions}
      below={page >= TASKS.length - 1 && <Key />}
    >
      {board}
    </Stage>
  );
}

function useFirstRace(): Scene {
  const { run, busy, problem } = useTask();
  const name = nameOf(currentProfile());
  const race = () => run(() => playRival("bruno", currentProfile(), ROUNDS));
  const pawns: PlacedPawn[] = [
    { seat: 0, initial: [...name][0] ?? "", line: 5 },
    { seat: 1, initial: "", line: 10 },
  ];
  const how = busy ? <Dealing /> : t("learn.race.how");
  return {
    board: <Card card={EXAMPLE} pawns={pawns} />,
    prompt: problem ? <Problem>{problem}</Problem> : say(t("learn.race"), how),
    actions: (
      <Button key="race" kind="primary" icon="play" disabled={busy} onClick={race}>
        {t("example.play")}
      </Button>
    ),
  };
}
