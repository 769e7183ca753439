import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend/backend.ts";
import { KINDS, PUZZLE_LEVELS } from "../../facts.gen.ts";
import { t } from "../../platform/words.ts";
import { currentProfile } from "../../profile/profiles.ts";
import type { Puzzle, PuzzleOrder } from "../../protocol.gen.ts";
import { PuzzleStage } from "../../puzzle/PuzzleStage.tsx";
import { type Outcome, Solving } from "../../puzzle/Solving.tsx";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { kindName } from "../../puzzle/words.ts";
import type { Kind } from "../../rules/marking.ts";
import { Link } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Page } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { PUZZLES } from "../course/course.ts";
import { Bar } from "../Frame.tsx";
import { endlessProgress, keepRecord, recordOf } from "../progress.ts";
import { Unknown } from "../Unknown.tsx";
import { waiting } from "../waiting.tsx";
import "./endless.css";

const IN_COURSE_ORDER = [...new Set(PUZZLES.map(({ kind }) => kind))];
const AT_A_TIME = 12;
/** The next lot is asked for while these are still to be done. */
const SPARE = 2;

/** `detail` is KIND/LEVEL, where the kind may be `all`. With none, it offers the choice. */
export function Endless({ detail }: { detail?: string }) {
  if (!detail) return <Choosing />;
  const [name, asked = "1"] = detail.split("/");
  const kinds = IN_COURSE_ORDER.filter((kind) => name === "all" || kind === name);
  const level = PUZZLE_LEVELS.find((level) => `${level}` === asked);
  if (!kinds.length) return <Unknown>{t("endless.noKind", { kinds: KINDS.join(", ") })}</Unknown>;
  if (!level) return <Unknown>{t("endless.noLevel")}</Unknown>;
  return <Run key={detail} kinds={kinds} level={level} />;
}

const solvedOf = (kind: Kind) => recordOf(currentProfile().id, kind).solved;

function Choosing() {
  const kept = endlessProgress.of(currentProfile().id);
  const level = PUZZLE_LEVELS.find((level) => level === kept.get().level) ?? 1;
  return (
    <Page title={t("endless.title")} back="#practise" class="endless">
      <Choice
        label={t("endless.level")}
        value={level}
        options={PUZZLE_LEVELS.map((level) => [level, `${level}`])}
        hint={t(`endless.level.${level}`)}
        onChange={(level) => kept.update({ level })}
      />
      <ul>
        {IN_COURSE_ORDER.map((kind) => {
          const ofKind = PUZZLES.filter((puzzle) => puzzle.kind === kind);
          const example = (ofKind.find((each) => each.level === level) ?? ofKind[0]) as Puzzle;
          return (
            <li key={kind}>
              <Link to={`#practise/endless/${kind}/${level}`}>
                <span aria-hidden="true">
                  <Thumbnail question={{ ...example, picture: undefined }} />
                </span>
                {kindName(kind)}
                {solvedOf(kind) > 0 && <small>{t("endless.solved", { n: solvedOf(kind) })}</small>}
              </Link>
            </li>
          );
        })}
      </ul>
      <Link to={`#practise/endless/all/${level}`} kind="primary" icon="play">
        {t("endless.all")}
      </Link>
    </Page>
  );
}

function Run({ kinds, level }: { kinds: Kind[]; level: number }) {
  const [[puzzle, ...rest], setPuzzles] = useState<Puzzle[]>([]);
  const { run, busy, problem } = useTask();
  const ask = () =>
    run(async () => {
      const more = await backend.puzzles({ kinds, level, count: AT_A_TIME } as PuzzleOrder);
      setPuzzles((held) => [
        ...held,
        ...more.filter(({ card }) => card !== held.slice(-1)[0]?.card),
      ]);
    });
  useEffect(() => void (rest.length < SPARE && !busy && ask()), [puzzle]);

  function save({ solved }: Outcome) {
    if (!solved || !puzzle) return;
    keepRecord(currentProfile().id, puzzle.kind, { solved: solvedOf(puzzle.kind) + 1 });
  }

  const kind = puzzle?.kind ?? (kinds[0] as Kind);
  const frame = {
    class: "practice",
    bar: <Bar title={kindName(kind)} back="#practise/endless" />,
    above: (
      <div class="standing">
        <b>{t("line.level", { n: level })}</b>
        <span>{t("endless.solved", { n: kinds.reduce((n, each) => n + solvedOf(each), 0) })}</span>
      </div>
    ),
  };
  if (!puzzle) return <PuzzleStage {...frame} scene={waiting(problem, ask)} />;
  const next = () => setPuzzles((held) => held.slice(1));
  return <Solving {...frame} puzzle={puzzle} onAnswer={save} onNext={next} />;
}
