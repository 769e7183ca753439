import { CardInWords } from "../../card/CardInWords.tsx";
import { Dealing } from "../../card/choosing/Dealing.tsx";
import { InSight } from "../../card/choosing/InSight.tsx";
import type { FreshCards } from "../../card/choosing/useFreshCards.ts";
import { Key } from "../../card/Key.tsx";
import { MirrorView } from "../../card/MirrorView.tsx";
import { number } from "../../card/numbers.ts";
import { Picker } from "../../card/Picker.tsx";
import { SideButtons, type Sides } from "../../card/Sides.tsx";
import { STEP } from "../../card/steps.ts";
import { Workings } from "../../card/Workings.tsx";
import { pointsInWords, viewInWords } from "../../card/words.ts";
import { listOf, t } from "../../platform/words.ts";
import type { View } from "../../rules/mirror.ts";
import { count, rank } from "../../rules/score.ts";
import { Button } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Page.tsx";
import { BARE, type Progress, type Showing, stepBack, stepForward, turnTo } from "./cardSteps.ts";
import { Projector, type Slide, StepBack } from "./Projector.tsx";
import { Leave, ProjectorBar } from "./ProjectorBar.tsx";

const CAPTIONS = ["side", "mirror", "image", "gather", "cancel"] as const;

interface Props {
  card: string;
  progress: Progress;
  /** Whether the teacher stepped back to this card. A step forward then returns to the later one. */
  revisited: boolean;
  fresh: FreshCards;
  onProgress(progress: Progress): void;
  onNext(): void;
  onPrevious?(): void;
  onLeave(): void;
}

/** One of the game's cards, on which any line is counted step by step. */
export function OneCard({ card, progress, revisited, fresh, onProgress, onNext, ...props }: Props) {
  const { showing, tried } = progress;
  const { line, facing, step, best } = showing;
  const view = line && facing && { line, facing };
  const isDone = step === STEP.total;
  const [top, ...others] = rank(card);
  const ties = others.filter(({ points }) => points === top.points).map(({ line }) => `${line}`);

  const show = (next: Showing) => onProgress(turnTo(progress, next));
  const [before, after] = [stepBack(progress), stepForward(progress)];
  const back = before ? () => onProgress(before) : props.onPrevious;
  const sides: Sides | undefined = line && {
    line,
    kept: facing,
    onKeep: (facing) => show({ line, facing, step: STEP.card }),
  };

  function counting(view: View): Omit<Slide, "board"> {
    const prompt = (
      <>
        <span class="detail">
          {best && <b>{t("projector.best")}</b>} {viewInWords(view)}
        </span>
        <strong>{caption(card, view, step)}</strong>
        {isDone && best && ties.length > 0 && (
          <small>{t("projector.ties", { lines: listOf(ties) })}</small>
        )}
      </>
    );
    if (!after) return { prompt, next: { label: t("projector.nextCard"), run: onNext } };
    const label = t(isDone ? "projector.anotherLine" : "next");
    return { prompt, next: { label, run: () => onProgress(after), repeats: !isDone } };
  }
  function controls(): Omit<Slide, "board"> {
    if (fresh.busy) return { prompt: <Dealing /> };
    if (view) return counting(view);
    if (sides) {
      return {
        prompt: <strong>{t("projector.side", { line: sides.line })}</strong>,
        actions: [<StepBack key="back" onClick={back} />, <SideButtons key={line} {...sides} />],
        takesKey: (key) => key.startsWith("Arrow"),
      };
    }
    return {
      prompt: t("projector.ask.best"),
      hint: t("projector.pick"),
      reveal: { label: t("projector.showBest"), run: () => show({ ...top, ...BARE, best: true }) },
      next: revisited ? { label: t("next"), run: onNext } : undefined,
    };
  }

  const board = (
    <>
      {view && <MirrorView key={`${line}${facing}`} card={card} view={view} step={step} />}
      {/* Still there under the mirror, so that the number keys can start another line. */}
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
    </>
  );
  const aside = (
    <>
      {view && isDone ? <Workings card={card} view={view} /> : <Tried card={card} views={tried} />}
      <Key />
    </>
  );
  return (
    <Projector
      class="counting"
      slide={{ board, aside, back, ...controls() }}
      step={JSON.stringify(showing)}
      above={fresh.problem && <Problem>{fresh.problem}</Problem>}
      bar={
        <ProjectorBar title={t("projector.title")} lead={<Leave onClick={props.onLeave} />}>
          <Button kind="round" icon="skip" label={t("projector.nextCard")} onClick={onNext} />
        </ProjectorBar>
      }
    />
  );
}

function caption(card: string, view: View, step: number): string {
  if (step === STEP.total) return pointsInWords(card, view);
  const { red, blue } = count(card, view);
  if (step === STEP.cancel && !(red && blue)) return t("projector.step.noPairs");
  return t(`projector.step.${CAPTIONS[step] ?? "side"}`);
}

function Tried({ card, views }: { card: string; views: View[] }) {
  return (
    <ul class="tried">
      {views.map((view) => (
        <li key={viewInWords(view)}>
          {viewInWords(view)} <b>{number(count(card, view).points)}</b>
        </li>
      ))}
    </ul>
  );
}
