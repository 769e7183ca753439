import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { classReport } from "../../backend/classes/requests.ts";
import { Dealing } from "../../card/choosing/Dealing.tsx";
import { fillScreen } from "../../platform/fullScreen.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import type { Puzzle, PuzzleOrder } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { useKeys } from "../../ui/hooks.ts";
import { Page, Problem } from "../../ui/Page.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { explainOrder, orderOf, USUAL_CHOICE } from "../desk/choice.ts";
import { PuzzleChoice } from "../desk/PuzzleChoice.tsx";
import { FIGURES } from "../plans/figures.ts";
import { explainForClass } from "../report/useReport.ts";
import { linkTo, newSeed, type Plan, readPlan } from "./address.ts";
import { isBackward, isForward } from "./clicker.ts";
import { PuzzleBoard } from "./PuzzleBoard.tsx";
import { Start } from "./Start.tsx";

/** Puzzles before the class. The address holds the choices, the seed and the place reached. */
export function Puzzles({ detail, replace }: { detail: string; replace(link: string): void }) {
  const { plan, unknown } = readPlan(detail, USUAL_CHOICE);
  const { chosen, lesson, from, seed } = plan;
  const change = (changes: Partial<Plan>) => replace(linkTo({ ...plan, ...changes }));
  const order = lesson
    ? { questions: FIGURES[lesson] }
    : (from ?? (seed !== undefined && orderOf(chosen, seed)));
  const back = lesson
    ? `#teachers/${lesson}`
    : from
      ? `t/${from}`
      : linkTo({ ...plan, seed: undefined, at: 1 });

  /** A new entry in the history, so that Back and Forward go between the choices and the puzzle. */
  function open(link: string) {
    go(link);
    replace(link);
  }
  function start() {
    if (orderOf(chosen)) open(linkTo({ ...plan, seed: newSeed(), at: 1 }));
  }
  if (order) {
    return (
      <Run
        key={JSON.stringify(order)}
        order={order}
        plan={plan}
        onChange={change}
        onLeave={() => {
          fillScreen(false);
          (from ? go : open)(back);
        }}
      />
    );
  }
  const choose = (changes: Partial<Plan>) => change({ ...changes, seed: undefined, at: 1 });
  return (
    <Start source="#class/puzzles" onSource={replace} onStart={start}>
      {unknown && <Problem>{t(`projector.unknown.${unknown.what}`, { ...unknown })}</Problem>}
      <PuzzleChoice chosen={chosen} most={60} onChange={(chosen) => choose({ chosen })} />
      <div>
        {(["grid", "marks"] as const).map((option) => (
          <Tick
            key={option}
            label={t(`projector.${option}.option`)}
            on={plan[option]}
            onChange={(on) => choose({ [option]: on })}
          />
        ))}
      </div>
      <Button
        kind="primary"
        icon="tv"
        disabled={!orderOf(chosen)}
        onClick={() => {
          fillScreen(true);
          start();
        }}
      >
        {t("projector.start")}
      </Button>
      <p class="hint">{t("projector.keys")}</p>
    </Start>
  );
}

interface RunProps {
  /** Or the code of a class. */
  order: PuzzleOrder | string;
  plan: Plan;
  onChange(changes: Partial<Plan>): void;
  onLeave(): void;
}

/** Fetches all the puzzles at once, so that the lesson outlasts a lost network. */
function Run({ order, ...props }: RunProps) {
  const { plan, onChange, onLeave } = props;
  const [puzzles, setPuzzles] = useState<Puzzle[]>();
  const [problem, setProblem] = useState("");
  function load() {
    setProblem("");
    const asked =
      typeof order === "string"
        ? classReport(order).then(({ puzzles }) => puzzles)
        : backend.puzzles(order);
    asked.then(setPuzzles, (error) =>
      setProblem((plan.from ? explainForClass : explainOrder)(error)),
    );
  }
  useEffect(load, []);

  const puzzle = puzzles?.[plan.at - 1];
  if (puzzle) return <PuzzleBoard puzzle={puzzle} count={puzzles.length} {...props} />;
  const isEndless = !plan.lesson && !plan.from && !plan.chosen.deck;
  const more = () => onChange({ seed: isEndless ? newSeed() : plan.seed, at: 1 });
  return (
    <Page key={!puzzles} title={t(puzzles ? "projector.over" : "class.title")} back="#teachers">
      <p role="status">{!puzzles && !problem && <Dealing />}</p>
      <Problem>{problem}</Problem>
      {problem && <Onward label={t("puzzle.retry")} onForward={load} />}
      {puzzles && (
        <Onward
          label={t(isEndless ? "projector.more" : "projector.again")}
          onForward={more}
          onBackward={() => onChange({ at: puzzles.length })}
        />
      )}
      <Button onClick={onLeave}>{t(problem ? "back" : "class.leave")}</Button>
    </Page>
  );
}

/** A button that a clicker can press. */
function Onward(props: { label: string; onForward(): void; onBackward?(): void }) {
  useKeys((event) => {
    if (isForward(event)) props.onForward();
    else if (isBackward(event)) props.onBackward?.();
    else return false;
    return true;
  });
  return (
    <Button kind="primary" onClick={props.onForward}>
      {props.label}
    </Button>
  );
}
