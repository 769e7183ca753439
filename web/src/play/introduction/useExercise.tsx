import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CardInWords } from "../../card/CardInWords.tsx";
import { InSight } from "../../card/choosing/InSight.tsx";
import { MirrorView } from "../../card/MirrorView.tsx";
import { Picker } from "../../card/Picker.tsx";
import { type Playing, useStep } from "../../card/PlayedView.tsx";
import { SideButtons, type Sides } from "../../card/Sides.tsx";
import type { Scene } from "../../card/scene.ts";
import { STEP } from "../../card/steps.ts";
import { pointsInWords } from "../../card/words.ts";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import type { Facing, Line } from "../../protocol.gen.ts";
import type { Point } from "../../rules/card.ts";
import { ends, facings, heading, type View } from "../../rules/mirror.ts";
import { count } from "../../rules/score.ts";
import { Button } from "../../ui/Button.tsx";
import { Cue } from "./Cue.tsx";
import type { Task } from "./tasks.ts";

const PACE = [200, 500, 900, 700, 500];

/** What the learner is doing. While they look, the reveal plays from one step to another. */
type Moment =
  | { doing: "line"; missed?: Line }
  | { doing: "side"; kept?: Facing }
  | ({ doing: "count" | "look"; facing: Facing } & Playing);

const playing = (doing: "count" | "look", facing: Facing, from: number, to: number): Moment => ({
  doing,
  facing,
  from,
  to,
  since: performance.now(),
});

export const say = (main: string, more?: ComponentChildren) => (
  <>
    <span>{main}</span>
    {more && <span class="detail">{more}</span>}
  </>
);

/** One task. A mistake earns a hint and another go, and costs nothing. */
export function useExercise(task: Task, onDone: () => void): Scene {
  const { name, card, view, answers } = task;
  const { line } = view;
  const [moment, setMoment] = useState<Moment>({ doing: "line" });
  const [wrong, setWrong] = useState<number[]>([]);
  const step = useStep(PACE, "since" in moment ? moment : { from: 0, to: 0, since: 0 });

  function pick(picked: Line) {
    if (picked !== line) return setMoment({ doing: "line", missed: picked });
    play(name === "side" ? "pawn" : "mirror");
    if (name === "side") setMoment({ doing: "side" });
    else setMoment(playing(answers ? "count" : "look", view.facing, STEP.card, STEP.image));
  }
  function answer(points: number) {
    if (points !== count(card, view).points) return setWrong([...wrong, points]);
    play("points");
    setMoment(playing("look", view.facing, STEP.gather, STEP.total));
  }
  function confirm(facing: Facing) {
    play("mirror");
    setMoment(playing("look", facing, STEP.card, STEP.total));
  }
  // The live region stays throughout, or a screen reader would miss its first words.
  const board = (drawing: ComponentChildren, shown?: View) => (
    <>
      {drawing}
      <InSight card={card} view={shown} />
    </>
  );

  if (moment.doing === "line") {
    const { missed = "" } = moment;
    const word = missed ? "learn.missed" : name === "side" ? "learn.pawn" : "learn.touch";
    return {
      board: board(
        <Picker card={card} lit={[line]} lines={{ onPick: (spot) => pick(spot.line) }}>
          <Cue at={ends(line)[0]} />
        </Picker>,
      ),
      prompt: say(t(`learn.${name}`), t(word, { line, missed })),
    };
  }

  if (moment.doing === "side") {
    const { kept } = moment;
    const onKeep = (kept: Facing) => setMoment({ doing: "side", kept });
    const sides: Sides = { line, kept, onKeep, onConfirm: confirm };
    return {
      board: board(
        <Picker card={card} pawns={[{ seat: 0, initial: "", line }]} sides={sides}>
          {(kept ? [kept] : facings(line)).map((facing) => (
            <Cue key={facing} at={beside(facing)} ring={16} />
          ))}
        </Picker>,
      ),
      prompt: say(t(kept ? "face.confirm" : "learn.side.choose")),
      actions: <SideButtons key="sides" {...sides} />,
    };
  }

  const shown = { line, facing: moment.facing };
  const mirror = board(
    <>
      <MirrorView card={card} view={shown} step={step} />
      <CardInWords card={card} />
    </>,
    shown,
  );
  if (moment.doing === "count" && name !== "mirror" && name !== "side") {
    const last = wrong[wrong.length - 1];
    return {
      board: mirror,
      prompt:
        last === undefined
          ? say(t(`learn.${name}`), t("learn.count"))
          : say(t("learn.notQuite", { n: last }), t(`learn.${name}.hint`)),
      actions: answers?.map((n) => (
        <Button key={n} class="answer" disabled={wrong.includes(n)} onClick={() => answer(n)}>
          {n}
        </Button>
      )),
    };
  }

  const good = shown.facing === view.facing;
  const points = pointsInWords(card, shown);
  return {
    board: mirror,
    prompt: say(t(good ? `learn.${name}.done` : "learn.side.wrong", { points })),
    actions: (
      <Button
        key="on"
        kind="primary"
        icon={good ? "tick" : "replay"}
        onClick={good ? onDone : () => setMoment({ doing: "side" })}
      >
        {t(good ? "next" : "retry")}
      </Button>
    ),
  };
}

/** A place on one side of the card's centre. */
function beside(facing: Facing): Point {
  const [dx, dy] = heading(facing);
  return [3 + 2 * dx, 3 + 2 * dy];
}
