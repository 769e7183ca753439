import { useEffect, useState } from "preact/hooks";
import { type ApiError, backend } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import type { ClassReport, HandedIn } from "../../protocol.gen.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { pieceAddress, type StepProps } from "../desk/pieces.ts";
import { ClassList } from "../report/ClassList.tsx";
import { Report } from "../report/Report.tsx";
import { Pupils } from "./Pupils.tsx";
import { collected } from "./results.ts";
import { type Version, versionsOf } from "./versions.ts";
import { dayOf, versionInWords } from "./words.ts";

function handedIn({ questions, pupils }: Version, title: string): HandedIn {
  return {
    title,
    questions,
    pupils: pupils.map(({ name, answers }, index) => ({
      pupil: index + 1,
      name,
      answers: answers.map(({ answer, hinted = false }) => ({ answer, hint: hinted })),
    })),
  } as HandedIn;
}

/** The report of the results that were collected for a piece. `detail` is a version's number. */
export default function PieceReport({ piece, detail }: StepProps) {
  const all = collected.useAll();
  const versions = versionsOf(piece, all ?? []);
  const version = versions.find(({ number }) => `${number}` === detail) ?? versions[0];
  const { report, problem, retry } = useMarked(version ? handedIn(version, piece.title) : null);
  const choose = (number: string) =>
    go(`${pieceAddress(piece.id, "report")}/${number}`, "replaceState");
  const back = pieceAddress(piece.id);
  const toCollect = (
    <Link to={pieceAddress(piece.id, "collect")} icon="camera">
      {t("collect.title")}
    </Link>
  );
  if (!all) return null;
  if (!version) {
    return (
      <Page title={t("report.title")} back={back}>
        <p>{t("collect.none")}</p>
        {toCollect}
        <ClassList codes={piece.classes} />
      </Page>
    );
  }
  const above = (
    <div class="wrap on-screen">
      {problem && <Button onClick={retry}>{t("retry")}</Button>}
      {toCollect}
      {versions.length > 1 && (
        <select
          aria-label={t("collect.version")}
          value={version.number}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {versions.map((each) => (
            <option key={each.set} value={each.number}>
              {versionInWords(each)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
  return (
    <Report {...{ report, problem, back, above }} facts={[dayOf(version)]} chosen={piece.chosen}>
      <Pupils key={version.set} pupils={version.pupils} />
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
