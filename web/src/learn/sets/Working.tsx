import { useState } from "preact/hooks";
import { leave, visit } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import type { Profile } from "../../profile/profiles.ts";
import type { Puzzle } from "../../protocol.gen.ts";
import { mark } from "../../puzzle/kinds.ts";
import { Solving } from "../../puzzle/Solving.tsx";
import { Bar } from "./Bar.tsx";
import { Results } from "./Results.tsx";
import { keepAnswer, setWork, type Work } from "./work.ts";

interface Props {
  pupil: Profile;
  link: string;
  title: string;
  puzzles: Puzzle[];
}

/** One pupil's way through a set, from the first puzzle with no answer to the results. */
export function Working(props: Props) {
  const { pupil, link } = props;
  const work = setWork.of(pupil.id).useOne(link);
  if (work === undefined) return null;
  return <Answering {...props} work={work ?? { link, answers: [], answeredAt: Date.now() }} />;
}

function Answering({ pupil, link, title, puzzles, work }: Props & { work: Work }) {
  const { answers } = work;
  // It stays on a puzzle that has its answer, for the explanation and more tries.
  const [number, setNumber] = useState(answers.length);
  const of = puzzles.length;
  const puzzle = puzzles[number];
  if (!puzzle) {
    const trying: number = visit().state.trying ?? -1;
    const tried = puzzles[trying];
    if (!tried) return <Results {...{ pupil, title, puzzles, work }} />;
    const bar = <Bar title={t("set.number", { n: trying + 1, of })} />;
    return <Solving puzzle={tried} bar={bar} nextLabel={t("set.results")} onNext={leave} />;
  }

  const steps = puzzles.map((each, n) => {
    const first = answers[n];
    const state = first ? (mark(each, first.answer).right ? "right" : "wrong") : "";
    return <i key={n} class={`${state} ${n === number ? "here" : ""}`} />;
  });
  return (
    <Solving
      puzzle={puzzle}
      bar={<Bar title={t("set.number", { n: number + 1, of })} />}
      above={
        <div class="row puzzle-progress">
          <bdi>{pupil.name}</bdi>
          <span aria-hidden="true">{steps}</span>
        </div>
      }
      nextLabel={answers.length >= of ? t("set.results") : undefined}
      onAnswer={({ first, hints }) =>
        keepAnswer(pupil.id, link, number, { answer: first, ...(hints > 0 && { hinted: true }) })
      }
      onNext={() => setNumber(Math.max(answers.length, number + 1))}
    />
  );
}
