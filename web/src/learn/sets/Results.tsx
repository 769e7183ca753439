import { useEffect } from "preact/hooks";
import { dateInWords } from "../../platform/dates.ts";
import { enter, leave } from "../../platform/route.ts";
import { askToKeep } from "../../platform/storage/index.ts";
import { locale, t } from "../../platform/words.ts";
import type { Profile } from "../../profile/profiles.ts";
import type { Puzzle } from "../../protocol.gen.ts";
import { mark } from "../../puzzle/kinds.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { mistakeName } from "../../puzzle/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Page } from "../../ui/Page.tsx";
import { usePrintable } from "../../ui/usePrintable.ts";
import { Caption } from "./Caption.tsx";
import type { Work } from "./work.ts";
import "./results.css";

interface Props {
  pupil: Profile;
  title: string;
  puzzles: Puzzle[];
  work: Work;
}

/** On paper, the pictures are as large as one page allows. */
const columnsFor = (count: number) => (count <= 6 ? 3 : count <= 12 ? 4 : count <= 20 ? 5 : 6);

/** A pupil's first answers, marked: to show, or to print on one page. */
export function Results({ pupil, title, puzzles, work }: Props) {
  usePrintable();
  useEffect(askToKeep, []);
  const marked = puzzles.map((puzzle, n) => {
    const { answer = [], hinted = false } = work.answers[n] ?? {};
    return { puzzle, answer, hinted, ...mark(puzzle, answer) };
  });
  const [n, of] = [marked.filter(({ right }) => right).length, puzzles.length];
  const date = dateInWords(work.answeredAt, locale, { dateStyle: "long" });
  return (
    <Page class="set-results" title={title} back="#practise">
      <section class="panel set-score">
        <div>
          <h2>
            <bdi>{pupil.name}</bdi>
          </h2>
          <p class="hint">{date}</p>
        </div>
        <p>
          <strong>{t("set.score", { n, of })}</strong>
          <small>{t("set.firstTime", { n })}</small>
        </p>
      </section>
      <div class="stack on-screen">
        <p>{t(n === of ? "set.allRight" : "set.finished")}</p>
        <div class="row set-tools">
          <Button kind="primary" icon="printer" onClick={() => print()}>
            {t("set.print")}
          </Button>
          <Button icon="people" onClick={leave}>
            {t("set.nextPupil")}
          </Button>
        </div>
      </div>
      <ol class="set-puzzles" style={{ "--columns": columnsFor(of) }}>
        {marked.map(({ puzzle, answer, hinted, right, mistake }, n) => (
          <li key={n} class={right ? "right" : "wrong"}>
            <Button kind="bare" class="set-picture" onClick={() => enter({ trying: n })}>
              <span class="unseen">{t("set.try", { n: n + 1 })}</span>
              <Thumbnail question={puzzle} answer={answer} />
            </Button>
            <Caption number={n + 1} question={puzzle} answer={answer} />
            <p class="row set-mark">
              <Icon name={right ? "tick" : "close"} />
              <span>
                {!right && mistake && <span class="unseen">{t("set.wrong")}. </span>}
                {right ? t("set.right") : mistake ? mistakeName(mistake) : t("set.wrong")}
                {hinted && ` (${t("set.hinted")})`}
              </span>
            </p>
          </li>
        ))}
      </ol>
      <p class="hint">{t("set.aboutPictures")}</p>
    </Page>
  );
}
