import { useState } from "preact/hooks";
import { CardInWords } from "../../card/CardInWords.tsx";
import { InSight } from "../../card/choosing/InSight.tsx";
import { Key } from "../../card/Key.tsx";
import { Picker } from "../../card/Picker.tsx";
import { PlayedView } from "../../card/PlayedView.tsx";
import { SideButtons, type Sides } from "../../card/Sides.tsx";
import type { Scene } from "../../card/scene.ts";
import type { Spot } from "../../card/shapes.ts";
import { SLOW } from "../../card/steps.ts";
import { WithVariant } from "../../card/variant.ts";
import { pointsInWords } from "../../card/words.ts";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import type { Facing } from "../../protocol.gen.ts";
import type { Point } from "../../rules/card.ts";
import { ends, heading, type View } from "../../rules/mirror.ts";
import { WHOLE_GAME } from "../../rules/variant.ts";
import { Button } from "../../ui/Button.tsx";
import { Cue } from "./Cue.tsx";
import { Frame, type Progress } from "./Frame.tsx";
import { isBest, type Task } from "./tasks.ts";

/** One card, played with the game's own gestures. A poor choice is shown too, and costs nothing. */
export function Exercise({ task, onDone, ...progress }: Progress & { task: Task; onDone(): void }) {
  const { name, card, choices } = task;
  const lines = [...new Set(choices.map(({ line }) => line))];
  const [kept, setKept] = useState<Facing>();
  const [chosen, setChosen] = useState<View>();

  function choose(view: View | undefined) {
    play("mirror");
    setKept(undefined);
    setChosen(view);
  }

  function askLine(): Scene {
    const onPick = (spot: Spot) => choose(choices.find(({ line }) => line === spot.line));
    return {
      board: (
        <Picker card={card} offered={lines} lit={lines} lines={{ onPick }}>
          {lines.map((line) => (
            <Cue key={line} at={ends(line)[0]} />
          ))}
        </Picker>
      ),
      prompt: t(`learn.${name}`),
    };
  }

  function askSide(): Scene {
    const [{ line }] = choices;
    const onConfirm = (facing: Facing) => choose({ line, facing });
    const sides: Sides = { line, kept, onKeep: setKept, onConfirm };
    const cued = kept ? [kept] : choices.map(({ facing }) => facing);
    return {
      board: (
        <Picker card={card} offered={lines} pawns={[{ seat: 0, initial: "", line }]} sides={sides}>
          {cued.map((facing) => (
            <Cue key={facing} at={beside(facing)} ring={16} />
          ))}
        </Picker>
      ),
      prompt: t(kept ? "learn.confirm" : `learn.${name}`),
      actions: <SideButtons key="sides" {...sides} />,
    };
  }

  function show(view: View): Scene {
    const isRight = isBest(task, view);
    const points = pointsInWords(card, view);
    return {
      board: (
        <>
          <PlayedView card={card} view={view} pace={SLOW} />
          <CardInWords card={card} />
        </>
      ),
      prompt: t(isRight ? `learn.${name}.done` : "learn.more", { points }),
      actions: isRight ? (
        <Button key="on" kind="primary" icon="tick" onClick={onDone}>
          {t("next")}
        </Button>
      ) : (
        <Button key="again" kind="primary" icon="replay" onClick={() => setChosen(undefined)}>
          {t("retry")}
        </Button>
      ),
    };
  }

  const ask = lines.length < choices.length ? askSide : askLine;
  const scene = chosen ? show(chosen) : ask();
  // The live region stays throughout, or a screen reader would miss its first words.
  const board = (
    <WithVariant value={{ ...WHOLE_GAME, lines }}>
      {scene.board}
      <InSight card={card} view={chosen} />
    </WithVariant>
  );
  return <Frame {...progress} {...scene} board={board} below={name === "pairs" && <Key />} />;
}

/** A place on one side of the card's centre. */
function beside(facing: Facing): Point {
  const [dx, dy] = heading(facing);
  return [3 + 2 * dx, 3 + 2 * dy];
}
