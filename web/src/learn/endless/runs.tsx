// Endless puzzles: at one level, at a level that follows the player, or against the clock.

import { useEffect } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { PUZZLE_LEVELS } from "../../facts.gen.ts";
import { play } from "../../platform/sound.ts";
import { t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import type { Puzzle, PuzzleOrder } from "../../protocol.gen.ts";
import { useRun } from "../../puzzle/inHand.ts";
import { kindOf } from "../../puzzle/kinds.ts";
import { Progress, PuzzleStage, waiting } from "../../puzzle/PuzzleStage.tsx";
import {
  type Attempt,
  advanced,
  clockTime,
  isFinished,
  isRight,
  puzzleInHand,
  type Run,
  resultsOf,
  runOf,
} from "../../puzzle/run.ts";
import { Next, Solving } from "../../puzzle/Solving.tsx";
import { Summary } from "../../puzzle/Summary.tsx";
import { kindName } from "../../puzzle/words.ts";
import { balls } from "../../rules/card.ts";
import type { Kind } from "../../rules/marking.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { useChange, useWakeIn } from "../../ui/hooks.ts";
import { Timer } from "../../ui/Timer.tsx";
import { useTask } from "../../ui/useTask.ts";
import { ExploreLink, nameIfSeveral } from "../parts.tsx";
import { keepRecord, recordOf } from "../progress.ts";
import { climb, levelAt } from "./ladder.ts";
import { Pile } from "./pile.ts";

export const CHOICE = "#practise/endless";
const AT_A_TIME = 12;
/** The game's own cards have 6 balls at level 1, and 18 at the top. */
const [BALLS_BELOW, TOP_CARD_LEVEL] = [5, 13];
const CLOCK_MS = 180_000;
/** Against the clock, a miss stays in sight this long, so that guessing does not pay. */
const MISS_MS = 3000;

function deckAt(level: number) {
  if (level + BALLS_BELOW < 9) return "easy";
  return level + BALLS_BELOW < 14 ? "standard" : "expert";
}

function newPile(kind: Kind, onCard?: (card: string) => Puzzle): Pile {
  if (!onCard) {
    return new Pile(PUZZLE_LEVELS.length, (level) =>
      backend.puzzles({ kinds: [kind], level, count: AT_A_TIME } as PuzzleOrder),
    );
  }
  return new Pile(TOP_CARD_LEVEL, async (level) => {
    const cards = await backend.cards(deckAt(level));
    return cards.map((card) => ({ ...onCard(card), level: balls(card).length - BALLS_BELOW }));
  });
}

/** They outlast the screens, so that nothing fetched is wasted. */
const piles = new Map<string, Pile>();

/** Where the level moves, a kind takes the game's own cards if it can, which need no Python. */
function pileOf(kind: Kind, isLevelFixed = false): Pile {
  const name = `${kind} ${isLevelFixed}`;
  const onCard = isLevelFixed ? undefined : kindOf({ kind }).onGameCard;
  const pile = piles.get(name) ?? newPile(kind, onCard);
  piles.set(name, pile);
  return pile;
}

/** If nothing comes, the run goes on with what it has, and asks again with the next puzzle. */
function fetchAhead(pile: Pile, levels: number[]): void {
  for (const level of levels) pile.stock(Math.min(level, pile.topLevel)).catch(() => {});
}

const kindAfter = (kinds: Kind[], last?: Puzzle) =>
  kinds[(kinds.indexOf(last?.kind as Kind) + 1) % kinds.length] as Kind;

const countSolved = (profile: string, { kind }: Puzzle) =>
  keepRecord(profile, kind, { solved: recordOf(profile, kind).solved + 1 });

interface Props {
  /** A kind, or `all`. */
  name: string;
  kinds: Kind[];
}

/** With no `level`, each kind's level follows the player's first answers. */
export function Unhurried({ name, kinds, level }: Props & { level?: number }) {
  const player = currentProfile();
  const { run, setRun, hand } = useRun(player.id, `endless/${name}/${level ?? "auto"}`);
  const puzzle = run && puzzleInHand(run);
  const task = useTask();
  const levelOf = (kind: Kind) =>
    level ?? levelAt(recordOf(player.id, kind).rung, pileOf(kind).topLevel);

  const next = () =>
    task.run(async () => {
      const kind = kindAfter(kinds, puzzle);
      await pileOf(kind, !!level).stock(levelOf(kind));
      const drawn = pileOf(kind, !!level).draw(levelOf(kind));
      setRun(runOf([drawn]));
      const coming = kindAfter(kinds, drawn);
      fetchAhead(pileOf(coming, !!level), level ? [level] : [levelOf(coming), levelOf(coming) + 1]);
    });
  useEffect(() => void (puzzle || next()), []);

  function save(puzzle: Puzzle, { answers, hints, end }: Attempt) {
    if (end === "solved") countSolved(player.id, puzzle);
    const isFirstAnswer = answers.length === 1 && !hand.attempt.answers.length;
    if (level || !isFirstAnswer) return;
    const success = hints ? "helped" : "solved";
    const { kind } = puzzle;
    const outcome = end === "solved" ? success : "missed";
    keepRecord(player.id, kind, climb(recordOf(player.id, kind), outcome, pileOf(kind).topLevel));
  }

  const kind = puzzle?.kind ?? kindAfter(kinds);
  const solved = kinds.reduce((sum, each) => sum + recordOf(player.id, each).solved, 0);
  const frame = {
    bar: <Bar title={kindName(kind)} back={CHOICE} />,
    above: (
      <Progress name={nameIfSeveral(player)}>
        <b aria-live="polite">{t("endless.atLevel", { n: levelOf(kind) })}</b>
        <span>{t("endless.solved", { n: solved })}</span>
      </Progress>
    ),
  };
  if (!puzzle || task.problem) {
    return <PuzzleStage {...frame} scene={waiting(task.problem, next)} />;
  }
  const onward = (
    <>
      <ExploreLink puzzle={puzzle} />
      <Next onClick={next} />
    </>
  );
  return (
    <Solving {...frame} {...{ puzzle, hand, onward }} onAttempt={(each) => save(puzzle, each)} />
  );
}

const scoreOf = (run?: Run) => (run ? resultsOf(run).filter(isRight).length : 0);

/** One try a puzzle, and one level more for every two solved. */
export function AgainstTheClock({ name, kinds }: Props) {
  const player = currentProfile();
  const { run, setRun, hand } = useRun(player.id, `endless/${name}/clock`);
  const puzzle = run && puzzleInHand(run);
  const task = useTask();
  const score = scoreOf(run);
  const { best } = recordOf(player.id, name);
  const left = (run?.endsAt ?? 0) - clockTime();
  const isOver = !!run && isFinished(run);
  useWakeIn(left);
  useChange(isOver, () => isOver && play("win"));

  /** Harder puzzles are fetched well ahead, so the network takes none of the time. */
  async function draw(kind: Kind, solved: number): Promise<Puzzle> {
    const pile = pileOf(kind);
    const level = levelAt(solved, pile.topLevel);
    if (pile.isEmpty) await pile.stock(level);
    const drawn = pile.draw(level);
    fetchAhead(pile, [level, level + 1, level + 2]);
    return drawn;
  }
  const start = () =>
    task.run(async () => {
      await Promise.all(kinds.map((kind) => pileOf(kind).stock(1)));
      const first = await draw(kindAfter(kinds), 0);
      setRun({ ...runOf([first], clockTime() + CLOCK_MS), toBeat: best });
    });
  const next = () =>
    task.run(async () => run && setRun(advanced(run, await draw(kindAfter(kinds, puzzle), score))));
  const { end } = hand.attempt;
  useEffect(() => {
    if (!end || isOver) return;
    const timer = setTimeout(next, end === "solved" ? 0 : MISS_MS);
    return () => clearTimeout(timer);
  }, [end, run?.attempts.length, isOver]);

  function save({ end }: Attempt) {
    if (!puzzle || end !== "solved") return;
    countSolved(player.id, puzzle);
    keepRecord(player.id, name, { best: Math.max(best, score + 1) });
  }

  // Not the main button: an Enter meant for the last puzzle must not start again.
  const go = (
    <Button kind="primary" icon="play" disabled={task.busy} onClick={start}>
      {t(run ? "over.again" : "endless.go")}
    </Button>
  );
  const record = t("endless.best", { n: best });
  const who = nameIfSeveral(player);
  if (isOver && !task.problem) {
    const title = t(score > (run.toBeat ?? best) ? "endless.record" : "endless.over");
    return (
      <Summary title={title} back={CHOICE} name={who} note={record} results={resultsOf(run)}>
        {go}
      </Summary>
    );
  }
  const frame = {
    bar: (
      <Bar title={t("endless.clock")} back={CHOICE}>
        {left > 0 && <Timer at={performance.now() + left} />}
      </Bar>
    ),
    above: (
      <Progress name={who}>
        <b aria-live="polite">{t("endless.solved", { n: score })}</b>
        <span>{record}</span>
      </Progress>
    ),
  };
  if (puzzle && !task.problem) {
    return <Solving {...frame} {...{ puzzle, hand }} tries={1} onAttempt={save} onward={null} />;
  }
  const fetching = waiting(task.problem, left > 0 ? next : start);
  const ready = { ...fetching, prompt: t("endless.clockAbout"), actions: go };
  return <PuzzleStage {...frame} scene={task.busy || task.problem ? fetching : ready} />;
}
