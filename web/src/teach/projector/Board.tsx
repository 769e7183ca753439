import { useLayoutEffect } from "preact/hooks";
import { CardInWords } from "../../card/CardInWords.tsx";
import { Dealing } from "../../card/choosing/Dealing.tsx";
import { InSight } from "../../card/choosing/InSight.tsx";
import { Key } from "../../card/Key.tsx";
import { MirrorView } from "../../card/MirrorView.tsx";
import { number } from "../../card/numbers.ts";
import { Picker } from "../../card/Picker.tsx";
import { SideButtons, type Sides } from "../../card/Sides.tsx";
import type { Scene } from "../../card/scene.ts";
import { STEP } from "../../card/steps.ts";
import { Workings } from "../../card/Workings.tsx";
import { pointsInWords, viewInWords } from "../../card/words.ts";
import { listOf, t } from "../../platform/words.ts";
import type { View } from "../../rules/mirror.ts";
import { count, rank } from "../../rules/score.ts";
import { Button } from "../../ui/Button.tsx";
import { useKeys } from "../../ui/hooks.ts";
import { Problem } from "../../ui/Page.tsx";
import { Stage } from "../../ui/Stage.tsx";
import { isBackward, isForward } from "./clicker.ts";
import { ProjectorBar, refocus } from "./ProjectorBar.tsx";
import { BARE, type Progress, type Showing, stepBack, stepForward, turnTo } from "./steps.ts";
import { useOffer } from "./useOffer.ts";

const CAPTIONS = ["side", "mirror", "image", "gather", "cancel"] as const;

interface Props {
  card: string;
  progress: Progress;
  /** Whether the class stepped back to this card. A step forward then returns to the later one. */
  revisited: boolean;
  busy: boolean;
  problem: string;
  onProgress(progress: Progress): void;
  onNext(): void;
  onPrevious(): void;
  onLeave(): void;
}

/** One card before the class. Nothing here moves, or shows an answer, unless the teacher asks. */
export function Board(props: Props) {
  const { card, progress, revisited, busy, problem, onProgress, onNext, onPrevious } = props;
  const { showing, tried } = progress;
  const { line, facing, step, best } = showing;
  const view = line && facing && { line, facing };
  const done = step === STEP.total;
  const [top, ...others] = rank(card);
  const { armed, withdraw, press } = useOffer();
  useLayoutEffect(refocus, [showing]);

  function moveTo(next: Progress) {
    withdraw();
    onProgress(next);
  }
  const show = (next: Showing) => moveTo(turnTo(progress, next));
  const showBest = () => show({ ...top, ...BARE, best: true });
  function forward() {
    const next = stepForward(progress);
    if (next) moveTo(next);
    else if (best || revisited) onNext();
    else press(showBest);
  }
  function backward() {
    const before = armed ? progress : stepBack(progress);
    if (before) moveTo(before);
    else onPrevious();
  }
  useKeys((event) => {
    // While a side is being chosen, the arrows choose it.
    if (line && !facing && event.key.startsWith("Arrow")) return false;
    if (isForward(event)) forward();
    else if (isBackward(event)) backward();
    else return false;
    return true;
  });

  const sides: Sides | undefined = line && {
    line,
    kept: facing,
    onKeep: (facing) => show({ line, facing, step: STEP.card }),
  };
  function caption(view: View) {
    const { red, blue } = count(card, view);
    if (step === STEP.cancel && !(red && blue)) return t("class.step.noPairs");
    return done ? pointsInWords(card, view) : t(`class.step.${CAPTIONS[step] ?? "side"}`);
  }
  const ties = others.filter(({ points }) => points === top.points).map(({ line }) => `${line}`);
  const backButton = (
    <Button kind="round" repeats icon="back" label={t("class.back")} onClick={backward} />
  );
  function controls(): Omit<Scene, "board"> {
    if (view) {
      return {
        prompt: (
          <>
            <span class="detail">
              {best && <b>{t("class.best")}</b>} {viewInWords(view)}
            </span>
            <strong>{caption(view)}</strong>
            {done && best && ties.length > 0 && (
              <small>{t("class.ties", { lines: listOf(ties) })}</small>
            )}
          </>
        ),
        actions: (
          <>
            {backButton}
            <Button kind="primary" repeats={!done} onClick={forward}>
              {t(done ? (best ? "class.next" : "class.another") : "next")}
            </Button>
          </>
        ),
      };
    }
    if (sides) {
      return {
        prompt: <strong>{t("class.side", { line: sides.line })}</strong>,
        actions: (
          <>
            {backButton}
            <SideButtons key={line} {...sides} />
          </>
        ),
      };
    }
    return {
      prompt: (
        <>
          <strong>{t("class.question")}</strong>
          <small class={armed ? "armed" : ""}>{t(armed ? "class.armed" : "class.pick")}</small>
        </>
      ),
      actions: (
        <Button key="best" icon="star" onClick={showBest}>
          {t("class.showBest")}
        </Button>
      ),
    };
  }
  const { prompt, actions } = controls();
  return (
    <Stage
      class="lesson"
      bar={
        <ProjectorBar onLeave={props.onLeave}>
          <Button kind="quiet" icon="skip" onClick={onNext}>
            {t("class.next")}
          </Button>
          <Problem>{problem}</Problem>
        </ProjectorBar>
      }
      prompt={busy ? <Dealing /> : prompt}
      actions={actions}
      below={
        <>
          {view && done ? (
            <Workings card={card} view={view} />
          ) : (
            <ul class="tried">
              {tried.map((view) => (
                <li key={viewInWords(view)}>
                  {viewInWords(view)} <b>{number(count(card, view).points)}</b>
                </li>
              ))}
            </ul>
          )}
          <Key />
        </>
      }
    >
      {view && <MirrorView key={`${line}${facing}`} card={card} view={view} step={step} />}
      {/* Still there under a reveal, so that the number keys can start another. */}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: only stops a press taking the focus */}
      <div
        class="overlaid"
        onMouseDown={(event) => event.preventDefault()}
        hidden={step > STEP.card}
      >
        <Picker
          card={card}
          lines={{ onPick: ({ line }) => show({ line, step: STEP.card }) }}
          sides={sides}
        />
      </div>
      {step > STEP.card && <CardInWords card={card} />}
      <InSight card={card} view={step >= STEP.image ? view : undefined} />
    </Stage>
  );
}
