import { t } from "../../platform/words.ts";
import type { ReportedPupil } from "../../protocol.gen.ts";
import { mistakeName } from "../../puzzle/words.ts";
import { Button } from "../../ui/Button.tsx";
import type { SectionProps } from "./TeachNext.tsx";
import { namesInWords, scoreInWords } from "./words.ts";

/** Each list is cut here so that the report prints on one page. The grid has everyone. */
const MOST_LISTED = 9;
const MOST_SILENT = 6;

export function NeedsHelp({ report, onOpen }: SectionProps) {
  const find = (numbers: number[]) =>
    numbers.flatMap((number) => report.pupils.filter(({ pupil }) => pupil === number));
  const [struggling, silent] = [find(report.needs_help), find(report.no_answers)];
  const list = (some: ReportedPupil[]) => (
    <ul class="report-help tiles">
      {some.map(({ pupil, name, score, mistake }) => (
        <li key={pupil}>
          <Button onClick={() => onOpen({ pupil })}>
            <bdi>{name}</bdi>{" "}
            <small>
              {scoreInWords(score)}
              {mistake && ` · ${mistakeName(mistake)}`}
            </small>
          </Button>
        </li>
      ))}
    </ul>
  );
  const rest = struggling.slice(MOST_LISTED);
  const names = namesInWords(silent.slice(0, MOST_SILENT).map(({ name }) => name));
  return (
    <section class="list">
      <h2>{t("report.needsHelp")}</h2>
      <p class="hint">{t(struggling.length ? "report.underHalf" : "report.nobodyUnderHalf")}</p>
      {list(struggling.slice(0, MOST_LISTED))}
      {rest.length > 0 && (
        <details>
          <summary>{t("report.morePupils", { n: rest.length })}</summary>
          <div class="on-screen">{list(rest)}</div>
        </details>
      )}
      {silent.length > 0 && (
        <p class="report-silent">
          {t("report.silent", { n: silent.length, names })}
          {silent.length > MOST_SILENT && "…"}
        </p>
      )}
    </section>
  );
}
