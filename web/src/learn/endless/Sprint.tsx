import { useEffect, useState } from "preact/hooks";
import { Back } from "../../card/Back.tsx";
import { Dealing } from "../../card/choosing/Dealing.tsx";
import type { Scene } from "../../card/scene.ts";
import { go } from "../../platform/route.ts";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import type { View } from "../../rules/mirror.ts";
import { Button } from "../../ui/Button.tsx";
import { useChange, useWakeIn } from "../../ui/hooks.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useTask } from "../../ui/useTask.ts";
import { Frame, Onward } from "../Frame.tsx";
import { keepRecord, recordOf } from "../progress.ts";
import { useAnswer } from "../useAnswer.tsx";
import { useCounted, Verdict, verdictInWords } from "../Verdict.tsx";
import { pile } from "../waiting.tsx";
import { ballsAt } from "./ladder.ts";

const SPRINT_MS = 180_000;
/** A miss stays in sight this long, so that guessing does not pay. */
const MISS_MS = 3000;
const SPOKEN_SECONDS = [10, 30, 60, 120];

interface Run {
  /** Times are on `performance.now()`. */
  endsAt: number;
  card: string;
  answers: { card: string; view: View; right: boolean; at: number }[];
  bestBefore: number;
}

const scoreOf = (run?: Run) => run?.answers.filter(({ right }) => right).length ?? 0;

/** One more ball for every two cards solved. */
const ballsAfter = (solved: number) => ballsAt(1 + Math.floor(solved / 2));

/** Harder cards are fetched well ahead, so the network takes none of the time. */
function cardAfter(solved: number): string {
  const card = pile.draw(ballsAfter(solved));
  // If they do not come, the sprint goes on with the cards it has, and asks again with the next.
  for (const ahead of [0, 2, 4]) pile.stock(ballsAfter(solved + ahead)).catch(() => {});
  return card;
}

/** As many best lines as can be found in three minutes. `detail` numbers a card to see again. */
export function Sprint({ detail }: { detail?: string }) {
  const [run, setRun] = useState<Run>();
  const counted = useCounted();
  const { run: attempt, busy, problem } = useTask();
  const start = () =>
    attempt(async () => {
      await pile.stock(ballsAfter(0));
      const { best: bestBefore } = recordOf(currentProfile().id, "best");
      setRun({
        endsAt: performance.now() + SPRINT_MS,
        card: cardAfter(0),
        answers: [],
        bestBefore,
      });
    });

  const now = performance.now();
  const left = run ? Math.max(run.endsAt - now, 0) : SPRINT_MS;
  const running = run && left > 0;
  const last = run?.answers[run.answers.length - 1];
  const missFor = running && last && !last.right ? last.at + MISS_MS - now : 0;
  useWakeIn(running ? left % 1000 || 1000 : undefined);
  useWakeIn(missFor);
  const score = scoreOf(run);
  const record = !!run && score > run.bestBefore;
  useChange(left === 0, () => left === 0 && play(record ? "win" : "points"));

  // A card seen again has an address of its own, so that the browser's Back returns to the list.
  const reviewed = running ? undefined : run?.answers[Number(detail) - 1];
  const backToList = () => history.back();
  useEffect(() => {
    if (detail && !reviewed) go("#practise/sprint", "replaceState");
  }, [detail]);

  const card = running ? run.card : undefined;
  const asking = useAnswer({
    card,
    prompt: last?.right && t("sprint.right", { n: score }),
    onAnswer(view, right) {
      const at = performance.now();
      if (!run || !card || at >= run.endsAt) return;
      play(right ? "points" : "beaten");
      const answers = [...run.answers, { card, view, right, at }];
      setRun({ ...run, answers, card: cardAfter(score + Number(right)) });
      const kept = recordOf(currentProfile().id, "best");
      if (right && score + 1 > kept.best)
        keepRecord(currentProfile().id, "best", { best: score + 1 });
    },
  });

  function scene(): Scene {
    const shown = missFor > 0 ? last : reviewed;
    if (shown) {
      return {
        board: <Verdict {...shown} onCount={counted.open} />,
        prompt: verdictInWords(shown),
        actions: !running && (
          <Onward key="back" onClick={backToList}>
            {t("back")}
          </Onward>
        ),
      };
    }
    if (asking) return asking;
    const outcome = t(record ? "sprint.record" : "sprint.over", { n: score });
    return {
      board: run ? <Results run={run} record={record} /> : <Back />,
      prompt: busy ? <Dealing /> : problem || (run ? outcome : t("sprint.about")),
      actions: (
        // Not `Onward`: an Enter meant for the last card must not start again.
        <Button key="start" kind="primary" icon="play" disabled={busy} onClick={start}>
          {t(run ? "over.again" : "sprint.start")}
        </Button>
      ),
    };
  }

  const seconds = Math.ceil(left / 1000);
  const spoken = running && SPOKEN_SECONDS.find((mark) => seconds <= mark);
  return (
    <Frame
      {...scene()}
      title={t("sprint.title")}
      status={
        <>
          <b role="timer" class={running && seconds <= 10 ? "hurry" : ""}>
            {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
          </b>
          <span class="unseen" aria-live="polite">
            {spoken && t("secondsLeft", { n: spoken })}
          </span>
          <span>{t("practice.solved", { n: score })}</span>
          <span>{t("sprint.best", { n: recordOf(currentProfile().id, "best").best })}</span>
        </>
      }
      onBack={reviewed && backToList}
      below={counted.below}
    />
  );
}

function Results({ run, record }: { run: Run; record: boolean }) {
  return (
    <div class="panel achieved">
      <strong>
        {record && <Icon name="crown" />}
        {scoreOf(run)}
      </strong>
      {run.answers.length > 0 && <p class="hint">{t("sprint.review")}</p>}
      <div>
        {run.answers.map(({ right }, index) => (
          <Button
            key={index}
            kind={right ? "primary" : "plain"}
            icon={right ? "tick" : "close"}
            label={t(right ? "sprint.cardRight" : "sprint.cardWrong", { n: index + 1 })}
            onClick={() => go(`#practise/sprint/${index + 1}`)}
          />
        ))}
      </div>
    </div>
  );
}
