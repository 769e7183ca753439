import { useEffect, useState } from "preact/hooks";
import { type ApiError, backend } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { unpack } from "../../learn/sets/link.ts";
import { t } from "../../platform/words.ts";
import type { ClassReport, HandedIn } from "../../protocol.gen.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { pieceAddress, type StepProps } from "../desk/pieces.ts";
import { ClassList } from "../report/ClassList.tsx";
import { Report } from "../report/Report.tsx";
import { dayInWords } from "../report/words.ts";
import { Pupils } from "./Pupils.tsx";
import { collected, type Pupil, pupilsOf, setsOf } from "./results.ts";

function questionsOf(set: string) {
  const read = unpack(set);
  return typeof read === "string" ? [] : read.questions;
}

function handedIn(set: string, title: string, pupils: Pupil[]): HandedIn {
  return {
    title,
    questions: questionsOf(set),
    pupils: pupils.map(({ name, answers }, index) => ({
      pupil: index + 1,
      name,
      answers: answers.map(({ answer, hinted = false }) => ({ answer, hint: hinted })),
    })),
  } as HandedIn;
}

/** The report of the results that were collected for a piece. */
export default function PieceReport({ piece }: StepProps) {
  const all = collected.useAll();
  const [chosen, setChosen] = useState("");
  const sets = setsOf(all ?? [], piece.id);
  const set = sets.includes(chosen) ? chosen : sets[0];
  const pupils = all && set ? pupilsOf(all, piece.id, set) : [];
  const { report, problem, retry } = useMarked(set ? handedIn(set, piece.title, pupils) : null);
  const back = pieceAddress(piece.id);
  const toCollect = (
    <Link to={pieceAddress(piece.id, "collect")} icon="camera">
      {t("collect.title")}
    </Link>
  );
  if (!all) return null;
  if (!set) {
    return (
      <Page title={t("report.title")} back={back}>
        <p>{t("collect.none")}</p>
        {toCollect}
        <ClassList codes={piece.classes} />
      </Page>
    );
  }
  const dayOf = (set: string) =>
    dayInWords(pupilsOf(all, piece.id, set)[0]?.results[0]?.arrivedAt ?? 0);
  const above = (
    <div class="wrap on-screen">
      {problem && <Button onClick={retry}>{t("retry")}</Button>}
      {toCollect}
      {sets.length > 1 && (
        <select
          aria-label={t("collect.version")}
          value={set}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {sets.map((each) => (
            <option key={each} value={each}>
              {[
                dayOf(each),
                t("report.puzzles", { n: questionsOf(each).length }),
                t("report.pupils", { n: pupilsOf(all, piece.id, each).length }),
              ].join(" · ")}
            </option>
          ))}
        </select>
      )}
    </div>
  );
  return (
    <Report {...{ report, problem, back, above }} facts={[dayOf(set)]} chosen={piece.chosen}>
      <Pupils key={set} pupils={pupils} />
    </Report>
  );
}

/** The last report stays until the next has come. */
function useMarked(work: HandedIn | null) {
  const [marked, setMarked] = useState<{ report?: ClassReport; error?: ApiError }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!work) return;
    let isWanted = true;
    backend.report(work).then(
      (report) => isWanted && setMarked({ report }),
      (error) => isWanted && setMarked({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(work), tries]);
  const problem = marked.error ? explain(marked.error) : "";
  return { report: marked.report, problem, retry: () => setTries(tries + 1) };
}
