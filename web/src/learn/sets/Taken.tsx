import { useEffect, useMemo, useState } from "preact/hooks";
import { ApiError, backend } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { enter, visit } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import { ChildChoice } from "../../profile/ChildChoice.tsx";
import { type Child, children } from "../../profile/children.ts";
import type { Puzzle, PuzzleOrder } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { type PuzzleSet, pack } from "./link.ts";
import { Unopened } from "./Unopened.tsx";
import { Working } from "./Working.tsx";
import { titleOf } from "./words.ts";
import { keepWork, workOn } from "./work.ts";

/** A pupil says who they are, while the keys are worked out. */
export function Taken({ set }: { set: PuzzleSet }) {
  const link = useMemo(() => pack(set), [set]);
  const [puzzles, setPuzzles] = useState<Puzzle[]>();
  const [error, setError] = useState<unknown>();
  function fetchKeys() {
    setError(undefined);
    backend.puzzles({ questions: set.questions } as PuzzleOrder).then(setPuzzles, setError);
  }
  useEffect(fetchKeys, []);
  if (error instanceof ApiError && error.params.cause === "unfair_question") {
    return <Unopened why={t("set.unfair")} />;
  }

  // Not the current child, whom another tab may change.
  const pupil = children().find(({ id }) => id === visit().state.pupil);
  if (pupil && puzzles) {
    return <Working key={pupil.id} {...{ pupil, link, puzzles }} title={titleOf(set)} />;
  }

  const of = set.questions.length;
  function progress(child: Child): string {
    const n = workOn(child, link).answers.length;
    return n >= of ? t("set.results") : n ? t("set.done", { n, of }) : "";
  }
  function begin(child: Child) {
    keepWork(child, workOn(child, link));
    enter({ pupil: child.id });
  }
  return (
    <Page title={titleOf(set)}>
      <p>
        <b>{t("set.count", { n: of })}.</b> {t("set.intro")}
      </p>
      {!!error && (
        <>
          <Problem>{explain(error)}</Problem>
          <Button onClick={fetchKeys}>{t("retry")}</Button>
        </>
      )}
      {pupil ? (
        !error && <p role="status">{t("set.making")}</p>
      ) : (
        <section class="panel stack">
          <h2>{t("set.who")}</h2>
          <ChildChoice note={progress} onChosen={begin} />
        </section>
      )}
    </Page>
  );
}
