import type { ComponentChildren } from "preact";
import { linesIn } from "../../learn/sets/link.ts";
import { t } from "../../platform/words.ts";
import type { Item, Puzzle } from "../../protocol.gen.ts";
import { kindOf, mark, solutions } from "../../puzzle/kinds.ts";
import type { PuzzleScene } from "../../puzzle/PuzzleStage.tsx";
import { solved } from "../../puzzle/scenes.tsx";
import { useAnswering } from "../../puzzle/useAnswering.tsx";
import { useStateFor } from "../../puzzle/useStateFor.ts";
import { Button } from "../../ui/Button.tsx";
import type { Place } from "./address.ts";
import { Projector, type Slide } from "./Projector.tsx";
import { askedOfClass, tried } from "./scenes.tsx";

interface Props {
  puzzle: Puzzle;
  straight?: boolean;
  place: Place;
  bar: ComponentChildren;
  onChange(changes: Partial<Place>): void;
}

type Step =
  | { is: "asking" }
  /** The teacher is putting down a pupil's answer. */
  | { is: "trying" }
  | { is: "tried"; answer: Item[]; mirror?: boolean }
  /** The `n`th right answer, from 0. */
  | { is: "solved"; n: number; mirror?: boolean };

/** One puzzle, which always comes up as a bare question. */
export function OnePuzzle({ puzzle, straight, place, bar, onChange }: Props) {
  const { at, grid, marks } = place;
  const [step, setStep] = useStateFor<Step>(puzzle, { is: "asking" }, at);
  const offered = linesIn(straight, [puzzle]);
  const answering = useAnswering(puzzle, (answer) => setStep({ is: "tried", answer }), { offered });
  const show = { grid, marks, offered, toClass: true, mirror: "mirror" in step && step.mirror };

  const ask = () => setStep({ is: "asking" });
  const solve = (n: number) => setStep({ is: "solved", n });
  const nextPuzzle = () => onChange({ at: at + 1 });
  function tryOne() {
    answering.clear();
    setStep({ is: "trying" });
  }
  function after(answer: Item[]) {
    if (!mark(puzzle, answer).right) ask();
    else if (solutions(puzzle) > 1 && !kindOf(puzzle).missed) solve(0);
    else nextPuzzle();
  }

  /** A flat drawing is followed by the same in the standing mirror, where there is one. */
  function throughMirror(scene: PuzzleScene, back: () => void, onward: () => void): Slide {
    const stand = (mirror: boolean) => setStep({ ...step, mirror } as Step);
    const toMirror = { label: t("projector.mirror"), run: () => stand(true) };
    return {
      ...scene,
      back: show.mirror ? () => stand(false) : back,
      next: scene.hasMirror && !show.mirror ? toMirror : { label: t("next"), run: onward },
    };
  }
  function slide(): Slide {
    switch (step.is) {
      case "asking":
        return {
          ...askedOfClass(puzzle, show),
          actions: <Button onClick={tryOne}>{t("projector.try")}</Button>,
          back: at > 1 ? () => onChange({ at: at - 1 }) : undefined,
          reveal: { label: t("projector.reveal"), run: () => solve(0) },
        };
      case "trying":
        return { ...answering, back: ask, takesKey: (key) => !key.startsWith("Page") };
      case "tried": {
        const actions = <Button onClick={tryOne}>{t("projector.tryAnother")}</Button>;
        const scene = { ...tried(puzzle, step.answer, show), actions };
        const amend = () => setStep({ is: "trying" });
        return throughMirror(scene, amend, () => after(step.answer));
      }
      case "solved": {
        const scene = solved(puzzle, step.n, show);
        const back = step.n ? () => solve(step.n - 1) : ask;
        if (step.n + 1 === solutions(puzzle)) return throughMirror(scene, back, nextPuzzle);
        return { ...scene, back, next: { label: t("next"), run: () => solve(step.n + 1) } };
      }
    }
  }

  /** `isFixed`: the option would change nothing that is on show. */
  const toggle = (option: "grid" | "marks", isOn: boolean, isFixed: boolean) => (
    <Button
      icon={isOn ? "tick" : undefined}
      aria-pressed={isOn}
      disabled={isFixed}
      onClick={() => onChange({ [option]: !isOn })}
    >
      {t(`projector.${option}`)}
    </Button>
  );
  const hasOwnGrid = !!puzzle.line || !!puzzle.outline;
  const above =
    step.is === "trying" ? (
      <Button onClick={ask}>{t("projector.toQuestion")}</Button>
    ) : (
      <>
        {toggle("grid", grid || hasOwnGrid, hasOwnGrid)}
        {toggle("marks", marks, step.is === "asking")}
      </>
    );
  return <Projector slide={slide()} step={JSON.stringify([at, step])} bar={bar} above={above} />;
}
