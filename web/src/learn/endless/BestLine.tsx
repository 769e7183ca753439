import { useEffect, useState } from "preact/hooks";
import { pointsInWords } from "../../card/words.ts";
import { play } from "../../platform/sound.ts";
import { listOf, t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import type { View } from "../../rules/mirror.ts";
import { rank } from "../../rules/score.ts";
import { Button } from "../../ui/Button.tsx";
import { useTask } from "../../ui/useTask.ts";
import { HINTS, hintedLines, richest } from "../answers.ts";
import { Frame, Onward } from "../Frame.tsx";
import { keepRecord, recordOf } from "../progress.ts";
import { useAnswer } from "../useAnswer.tsx";
import { ExploreLink, useCounted, Verdict, verdictInWords } from "../Verdict.tsx";
import { pile, waiting } from "../waiting.tsx";
import { ballsAt, climb, levelOf, TOP_LEVEL } from "./ladder.ts";

interface Puzzle {
  card: string;
  hints: number;
  answer?: View;
}

// Each child's outlasts the screen, so that a visit to Explore comes back to the same card.
const lastPuzzles = new Map<string, Puzzle | undefined>();

function hintInWords({ card, hints }: Puzzle): string {
  const [best] = rank(card);
  if (hints === 1) return t(`line.hint.${richest(card)}`, { points: pointsInWords(card, best) });
  if (hints === 2) return t("line.hint.lines", { lines: listOf(hintedLines(card, 2).map(String)) });
  return hints ? t("line.hint.line", { line: best.line }) : "";
}

/** A run of cards that follows the player's results. */
export function BestLine() {
  const [puzzle, setPuzzle] = useState(lastPuzzles.get(currentProfile().id));
  const show = (shown?: Puzzle) => {
    lastPuzzles.set(currentProfile().id, shown);
    setPuzzle(shown);
  };
  const { run, problem } = useTask();
  const next = () =>
    run(async () => {
      show();
      const count = ballsAt(levelOf(recordOf(currentProfile().id, "best")));
      await pile.stock(count);
      show({ card: pile.draw(count), hints: 0 });
    });
  useEffect(() => void (puzzle || next()), []);

  const asking = useAnswer({
    card: puzzle?.card,
    prompt: puzzle && hintInWords(puzzle),
    lit: puzzle && hintedLines(puzzle.card, puzzle.hints),
    actions: puzzle && (
      <Button
        disabled={puzzle.hints === HINTS}
        onClick={() => show({ ...puzzle, hints: puzzle.hints + 1 })}
      >
        {puzzle.hints < HINTS
          ? t("line.hint", { n: puzzle.hints + 1, of: HINTS })
          : t("line.noHints")}
      </Button>
    ),
    onAnswer(answer, right) {
      if (!puzzle) return;
      play(right ? "win" : "beaten");
      show({ ...puzzle, answer });
      const outcome = right ? (puzzle.hints ? "helped" : "solved") : "missed";
      keepRecord(
        currentProfile().id,
        "best",
        climb(recordOf(currentProfile().id, "best"), outcome),
      );
    },
  });
  const counted = useCounted();
  const answered = puzzle?.answer && { card: puzzle.card, view: puzzle.answer };
  const verdict = answered && {
    board: <Verdict {...answered} onCount={counted.open} />,
    prompt: verdictInWords(answered),
    actions: [
      <ExploreLink key="explore" {...answered} />,
      <Onward key="next" onClick={next}>
        {t("next")}
      </Onward>,
    ],
  };
  const progress = recordOf(currentProfile().id, "best");
  const level = levelOf(progress);
  return (
    <Frame
      {...(verdict ?? asking ?? waiting(problem, next))}
      title={t("line.title")}
      status={
        <>
          <b aria-live="polite">{t("line.level", { n: level })}</b>
          <span class="gauge">
            <span style={{ width: `${(50 * (progress.rung + 1)) / TOP_LEVEL}%` }} />
          </span>
          <span>{t("practice.solved", { n: progress.solved })}</span>
        </>
      }
      below={counted.below}
    />
  );
}
