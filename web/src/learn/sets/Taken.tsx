import { useEffect, useMemo, useState } from "preact/hooks";
import { ApiError, backend } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { enter, visit } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import Chooser from "../../profile/Chooser.tsx";
import { chooseProfile, type Profile, profileById, profiles } from "../../profile/profiles.ts";
import type { Puzzle, PuzzleOrder } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { type PuzzleSet, pack } from "./link.ts";
import { Unopened } from "./Unopened.tsx";
import { Working } from "./Working.tsx";
import { titleOf } from "./words.ts";
import { beginWork, setWork } from "./work.ts";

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
  const answered = setWork.use(link, async () => {
    const counts = new Map<string, number | undefined>();
    for (const { id } of profiles())
      counts.set(id, (await setWork.of(id).get(link))?.answers.length);
    return counts;
  });
  if (error instanceof ApiError && error.params.cause === "unfair_question") {
    return <Unopened why={t("set.unfair")} />;
  }

  // Not the current child, whom another tab may change.
  const pupil = profileById(visit().state.pupil);
  if (pupil && puzzles) {
    return <Working key={pupil.id} {...{ pupil, link, puzzles }} title={titleOf(set)} />;
  }

  const of = set.questions.length;
  function progress(child: Profile): string {
    const n = answered?.get(child.id) ?? 0;
    return n >= of ? t("set.results") : n ? t("set.done", { n, of }) : "";
  }
  function begin(child: Profile) {
    chooseProfile(child.id);
    beginWork(child.id, link);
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
          <Chooser note={progress} onChosen={begin} />
        </section>
      )}
    </Page>
  );
}
