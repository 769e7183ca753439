// Doing a set: its first page, its puzzles, and the results.

import { useEffect, useMemo, useState } from "preact/hooks";
import { ApiError, backend } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { crc32 } from "../../platform/crc32.ts";
import { dateInWords } from "../../platform/dates.ts";
import { enter, leave, visit } from "../../platform/route.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { locale, t } from "../../platform/words.ts";
import Chooser from "../../profile/Chooser.tsx";
import { type Profile, profileById, profiles } from "../../profile/profiles.ts";
import type { Puzzle, PuzzleOrder } from "../../protocol.gen.ts";
import { runIn, useOnePuzzle } from "../../puzzle/inHand.ts";
import { Progress, PuzzleStage, waiting } from "../../puzzle/PuzzleStage.tsx";
import { type Attempt, isRight } from "../../puzzle/run.ts";
import { Next, Solving } from "../../puzzle/Solving.tsx";
import { Summary } from "../../puzzle/Summary.tsx";
import { Bar } from "../../ui/Bar.tsx";
import { Button, Link } from "../../ui/Button.tsx";
import { CodeForm } from "../../ui/CodeForm.tsx";
import { Page } from "../../ui/Page.tsx";
import { HUB, nameIfSeveral } from "../parts.tsx";
import { HandIn, HandInAll } from "./HandIn.tsx";
import { linesIn, type PuzzleSet, pack } from "./link.ts";
import { progressInWords, titleOf } from "./words.ts";
import { beginWork, keepAnswer, setWork, type Work } from "./work.ts";

export function Unopened({ why }: { why: string }) {
  return (
    <Page title={t("set.unopened")}>
      <p>{why}</p>
      <CodeForm />
      <Link to="" icon="home">
        {t("menu.home")}
      </Link>
    </Page>
  );
}

/** By link. The keys are worked out while the first page is read. */
const keys = new Map<string, Puzzle[]>();

export function Taken({ set }: { set: PuzzleSet }) {
  const link = useMemo(() => pack(set), [set]);
  const [puzzles, setPuzzles] = useState(keys.get(link));
  const [error, setError] = useState<unknown>();
  function fetchKeys() {
    setError(undefined);
    backend.puzzles({ questions: set.questions } as PuzzleOrder).then((puzzles) => {
      keys.set(link, puzzles);
      setPuzzles(puzzles);
    }, setError);
  }
  useEffect(() => void (puzzles || fetchKeys()), []);
  const works = setWork.use(`${link} ${profiles().length}`, async () => {
    const read = async ({ id }: Profile) => [id, await setWork.of(id).get(link)] as const;
    return new Map(await Promise.all(profiles().map(read)));
  });
  if (error instanceof ApiError && error.params.cause === "unfair_question") {
    return <Unopened why={t("set.unfair")} />;
  }

  // A browser keeps a page's state when its address is opened again. So work has another address
  // than the link, and the link always opens on the first page. The current profile is left alone.
  const { address, state } = visit();
  const pupil = address.endsWith("/mine") ? profileById(state.pupil) : undefined;
  const work = pupil && works?.get(pupil.id);
  if (pupil && work && puzzles)
    return <Working key={pupil.id} {...{ set, pupil, work, puzzles }} />;
  if (pupil && (work || !works)) {
    const scene = waiting(error ? explain(error) : "", fetchKeys);
    return <PuzzleStage bar={<Bar title={titleOf(set)} back={leave} />} scene={scene} />;
  }

  const begun = profiles().flatMap((pupil) => {
    const work = works?.get(pupil.id);
    return work?.answers.length ? { pupil, work } : [];
  });
  if (address.endsWith("/hand-in")) {
    if (!works) return null;
    if (begun.length) return <HandInAll set={set} link={link} all={begun} />;
  }

  async function begin({ id }: Profile) {
    await beginWork(id, link);
    enter({ pupil: id }, `#set/${link}/mine`);
  }
  return (
    <Page title={titleOf(set)}>
      <p>
        <b>{t("set.count", { n: set.questions.length })}.</b> {t("set.intro")}
      </p>
      <Start onChosen={begin} note={({ id }) => progressInWords(set, works?.get(id))} />
      {begun.length > 0 && (
        <Link to={`#set/${link}/hand-in`} icon="upload">
          {t("handIn.results", { n: begun.length })}
        </Link>
      )}
    </Page>
  );
}

/** A device with one person does not ask who is there. */
function Start(props: { onChosen(profile: Profile): void; note(profile: Profile): string }) {
  const [only, another] = profiles();
  const [isOther, setIsOther] = useState(false);
  if (another || isOther) {
    return (
      <section class="panel stack">
        <h2>{t("set.who")}</h2>
        <Chooser {...props} />
      </section>
    );
  }
  return (
    <>
      {only.name && (
        <h2 translate={false}>
          <bdi>{only.name}</bdi>
        </h2>
      )}
      <Button kind="primary" class="big" icon="play" onClick={() => props.onChosen(only)}>
        <span>
          {t("set.start")} <small>{props.note(only)}</small>
        </span>
      </Button>
      <Button kind="quiet" icon="people" onClick={() => setIsOther(true)}>
        {t(only.name ? "set.nextPupil" : "set.giveName")}
      </Button>
    </>
  );
}

interface Props {
  set: PuzzleSet;
  pupil: Profile;
  work: Work;
  puzzles: Puzzle[];
}

function Working({ set, pupil, work, puzzles }: Props) {
  const { link, answers, answeredAt } = work;
  const slotOf = (n: number) => `set/${crc32(link)}/${n}`;
  // A puzzle that has its first answer stays in hand, for the explanation and more tries.
  const [at, setAt] = useState(() => {
    const last = answers.length - 1;
    return runIn(pupil.id, slotOf(last)) ? last : answers.length;
  });
  const { hand } = useOnePuzzle(pupil.id, slotOf(at));
  const puzzle = puzzles[at];
  useEffect(() => void (puzzle || askToKeep()), [at]);
  const results = puzzles.flatMap((puzzle, n) => {
    const first = answers[n];
    return first ? { number: n + 1, puzzle, ...first } : [];
  });
  const offered = linesIn(set.straight, puzzles);

  if (!puzzle) {
    const note = dateInWords(answeredAt, locale, { dateStyle: "long" });
    const name = pupil.name || nameIfSeveral(pupil);
    return (
      <Summary title={titleOf(set)} back={HUB} {...{ name, note, results, offered }}>
        <p>{t(results.every(isRight) ? "set.allRight" : "set.finished")}</p>
        <HandIn pupil={pupil} work={work} />
        <Button icon="printer" onClick={() => print()}>
          {t("set.print")}
        </Button>
        <Button icon="people" onClick={leave}>
          {t("set.nextPupil")}
        </Button>
      </Summary>
    );
  }

  function save({ answers: [answer], hints }: Attempt) {
    if (answer) keepAnswer(pupil.id, link, at, { answer, ...(hints > 0 && { hinted: true }) });
  }
  const of = puzzles.length;
  const steps = puzzles.map((_, n) => results[n] && isRight(results[n]));
  return (
    <Solving
      {...{ puzzle, hand, offered }}
      bar={<Bar title={t("set.number", { n: at + 1, of })} back={leave} />}
      above={<Progress name={pupil.name || nameIfSeveral(pupil)} steps={steps} at={at} />}
      onAttempt={save}
      onward={
        <Next
          label={at + 1 < of ? undefined : t("puzzle.results")}
          onClick={() => setAt(Math.max(at + 1, answers.length))}
        />
      }
    />
  );
}
