import { useLayoutEffect } from "preact/hooks";
import { linesIn } from "../../learn/sets/link.ts";
import { t } from "../../platform/words.ts";
import type { Item, Puzzle } from "../../protocol.gen.ts";
import { kindOf, mark, solutions } from "../../puzzle/kinds.ts";
import { type PuzzleScene, PuzzleStage } from "../../puzzle/PuzzleStage.tsx";
import { asked, explained, solved } from "../../puzzle/scenes.tsx";
import { useAnswering } from "../../puzzle/useAnswering.tsx";
import { useStateFor } from "../../puzzle/useStateFor.ts";
import { Button } from "../../ui/Button.tsx";
import { useKeys } from "../../ui/hooks.ts";
import { Asking } from "./Asking.tsx";
import type { Plan } from "./address.ts";
import { isBackward, isForward } from "./clicker.ts";
import { ProjectorBar, refocus } from "./ProjectorBar.tsx";
import { useOffer } from "./useOffer.ts";

interface Props {
  puzzle: Puzzle;
  count: number;
  plan: Plan;
  onChange(changes: Partial<Plan>): void;
  onLeave(): void;
}

/** With none of these, the question alone is on show. */
interface Step {
  /** The teacher is putting down a pupil's answer. */
  trying?: boolean;
  /** The pupil's answer that is being explained. */
  answer?: Item[];
  /** Which right answer is on show. */
  solution?: number;
  mirror?: boolean;
}

const QUESTION: Step = {};

/** One puzzle before the class. It always comes up as a bare question. */
export function PuzzleBoard({ puzzle, count, plan, onChange, onLeave }: Props) {
  const { at, grid, marks } = plan;
  const [step, setStep] = useStateFor(puzzle, QUESTION);
  const { trying, answer, solution, mirror } = step;
  const offer = useOffer();
  const offered = linesIn(plan.chosen.straight, [puzzle]);
  const answering = useAnswering(puzzle, (answer) => moveTo({ answer }), { offered });
  useLayoutEffect(refocus, [step, at]);

  const show = { grid, marks, mirror, offered, toClass: true };
  const shown = answer
    ? explained(puzzle, answer, show)
    : solution === undefined
      ? undefined
      : solved(puzzle, solution, show);
  const hasAnother = solution !== undefined && solution + 1 < solutions(puzzle);
  const hasMirror = shown?.hasMirror;

  function moveTo(next: Step) {
    offer.withdraw();
    setStep(next);
  }
  function turnTo(at: number) {
    moveTo(QUESTION);
    onChange({ at: Math.max(at, 1) });
  }
  function tryOne() {
    answering.clear();
    moveTo({ trying: true });
  }
  const reveal = () => moveTo({ solution: 0 });
  function forward() {
    if (trying) moveTo(QUESTION);
    else if (!shown) offer.press(reveal);
    else if (hasAnother) moveTo({ solution: solution + 1 });
    else if (hasMirror && !mirror) moveTo({ ...step, mirror: true });
    else if (!answer) turnTo(at + 1);
    else if (!mark(puzzle, answer).right) moveTo(QUESTION);
    else if (solutions(puzzle) > 1 && !kindOf(puzzle).missed) reveal();
    else turnTo(at + 1);
  }
  function backward() {
    if (mirror) moveTo({ ...step, mirror: false });
    else if (answer) moveTo({ trying: true });
    else if (solution) moveTo({ solution: solution - 1 });
    else if (shown || trying || offer.armed) moveTo(QUESTION);
    else turnTo(at - 1);
  }
  useKeys((event) => {
    // While an answer is being put down, every other key belongs to that.
    if (trying && !event.key.startsWith("Page")) return false;
    if (isForward(event)) forward();
    else if (isBackward(event)) backward();
    else return false;
    return true;
  });

  function scene(): PuzzleScene {
    if (trying) return answering;
    const back = (
      <Button kind="round" repeats icon="back" label={t("class.back")} onClick={backward} />
    );
    if (shown) {
      const actions = (
        <>
          {back}
          {answer && <Button onClick={tryOne}>{t("projector.tryAnother")}</Button>}
          <Button key="next" kind="primary" onClick={forward}>
            {t(hasMirror && !mirror && !hasAnother ? "projector.mirror" : "next")}
          </Button>
        </>
      );
      return { ...shown, actions };
    }
    return {
      ...asked(puzzle, show),
      prompt: <Asking question={puzzle} armed={offer.armed} />,
      actions: (
        <>
          {back}
          <Button key="try" onClick={tryOne}>
            {t("projector.try")}
          </Button>
          <Button key="reveal" onClick={reveal}>
            {t("projector.reveal")}
          </Button>
        </>
      ),
    };
  }

  const hasOwnGrid = !!puzzle.line || !!puzzle.outline;
  return (
    <PuzzleStage
      class="lesson projected"
      scene={scene()}
      bar={
        <ProjectorBar onLeave={onLeave}>
          <b class="place">{t("projector.place", { at, count })}</b>
          <Button
            kind="round"
            icon="skip"
            label={t("projector.skip")}
            onClick={() => turnTo(at + 1)}
          />
        </ProjectorBar>
      }
      above={
        trying ? (
          <Button onClick={() => moveTo(QUESTION)}>{t("projector.toQuestion")}</Button>
        ) : (
          <>
            <Toggle option="grid" on={grid || hasOwnGrid} fixed={hasOwnGrid} onChange={onChange} />
            <Toggle option="marks" on={marks} fixed={!shown} onChange={onChange} />
          </>
        )
      }
    />
  );
}

interface ToggleProps extends Pick<Props, "onChange"> {
  option: "grid" | "marks";
  on: boolean;
  /** It would change nothing that is on show. */
  fixed: boolean;
}

function Toggle({ option, on, fixed, onChange }: ToggleProps) {
  return (
    <Button
      icon={on ? "tick" : undefined}
      aria-pressed={on}
      disabled={fixed}
      onClick={() => onChange({ [option]: !on })}
    >
      {t(`projector.${option}`)}
    </Button>
  );
}
