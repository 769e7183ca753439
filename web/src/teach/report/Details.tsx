// What a cell of the grid opens: one answer, all of a pupil's, or what the class made of a puzzle.

import type { ComponentChildren } from "preact";
import { pointsInWords } from "../../card/words.ts";
import { locale, t } from "../../platform/words.ts";
import type { ClassReport, Item, Puzzle, ReportedPupil } from "../../protocol.gen.ts";
import { viewOf } from "../../puzzle/figure.ts";
import { kindOf } from "../../puzzle/kinds.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { answerInWords, kindName, taskInWords } from "../../puzzle/words.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Problem } from "../../ui/Page.tsx";
import { asked, byName, type Cell, cellOf, type Place, whyNotCounted } from "./grid.ts";
import { Mark } from "./Mark.tsx";
import { cellInWords, namesInWords, puzzleInWords, scoreInWords } from "./words.ts";

interface Props {
  place: Place;
  /** The pupil's, if the place has one. */
  name?: string;
  /** Missing while it is on its way. */
  report?: ClassReport;
  problem?: string;
  onClose(): void;
}

export function Details({ place, name, report, problem = "", onClose }: Props) {
  const title = [name, place.number && puzzleInWords(place.number)].filter(Boolean).join(" · ");
  return (
    <Dialog title={title} onClose={onClose}>
      <Problem>{problem}</Problem>
      <div class="report-details stack">
        {report ? <Contents report={report} place={place} /> : <p>{t("report.loading")}</p>}
      </div>
    </Dialog>
  );
}

function Contents({ report, place }: { report: ClassReport; place: Place }) {
  const { number = 0 } = place;
  const pupil = report.pupils.find(({ pupil }) => pupil === place.pupil);
  const puzzle = report.puzzles[number - 1];
  if (place.pupil && !pupil) return <p>{t("error.no_such_pupil")}</p>;
  if (!puzzle) return pupil ? <OnePupil report={report} pupil={pupil} /> : null;
  const why = whyNotCounted(report, number);
  const cell = pupil && cellOf(report, pupil, number);
  return (
    <>
      <p>
        <b>{kindName(puzzle.kind)}</b> <small>{taskInWords(puzzle)}</small>
      </p>
      {why && <p>{t(`report.why.${why}`)}</p>}
      {cell && <Verdict cell={cell} />}
      <div class={puzzle.picture ? "report-figures stack" : "report-figures row"}>
        {cell?.answer && <Figure puzzle={puzzle} answer={cell.answer} name={t("report.theirs")} />}
        {cell?.result !== "right" && (
          <Figure puzzle={puzzle} answer={puzzle.answer} name={t("report.key")} />
        )}
      </div>
      {!pupil && <WhoMadeWhat report={report} number={number} />}
    </>
  );
}

const Verdict = ({ cell, children }: { cell: Cell; children?: ComponentChildren }) => (
  <p class="report-verdict row">
    <Mark result={cell.result} />
    <span>
      <b>{cellInWords(cell)}</b> {children}
    </span>
  </p>
);

const Figure = ({ puzzle, answer, name }: { puzzle: Puzzle; answer: Item[]; name: string }) => (
  <figure>
    <figcaption>{name}</figcaption>
    <Thumbnail question={puzzle} answer={answer} />
    <Caption puzzle={puzzle} answer={answer} />
  </figure>
);

/** The points tell a near miss from a guess. A screen reader has the rest from the thumbnail. */
function Caption({ puzzle, answer }: { puzzle: Puzzle; answer: Item[] }) {
  const view = kindOf(puzzle).counted && viewOf(answer[0]);
  const { takes, missed } = kindOf(puzzle);
  const isManyBalls = takes === "balls" && missed;
  return isManyBalls ? null : (
    <small>
      <span aria-hidden="true">{answerInWords(puzzle, answer)}</span>
      {view && <b> · {pointsInWords(puzzle.card, view)}</b>}
    </small>
  );
}

function OnePupil({ report, pupil }: { report: ClassReport; pupil: ReportedPupil }) {
  return (
    <>
      <p>{scoreInWords(pupil.score)}</p>
      <ol class="report-answers">
        {asked(report).map((number) => {
          const cell = cellOf(report, pupil, number);
          const puzzle = report.puzzles[number - 1] as Puzzle;
          return (
            <li key={number}>
              <Thumbnail question={puzzle} answer={cell.answer} />
              <div>
                <small>
                  {puzzleInWords(number)} · {kindName(puzzle.kind)}
                </small>
                <Verdict cell={cell} />
                {cell.answer && <Caption puzzle={puzzle} answer={cell.answer} />}
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** The pupils, in a group for each result and mistake. The largest comes first. */
function WhoMadeWhat({ report, number }: { report: ClassReport; number: number }) {
  const groups = new Map<string, { cell: Cell; names: string[] }>();
  for (const pupil of byName(report.pupils, locale)) {
    const cell = cellOf(report, pupil, number);
    const group = groups.get(cellInWords(cell)) ?? { cell, names: [] };
    group.names.push(pupil.name);
    groups.set(cellInWords(cell), group);
  }
  const inOrder = [...groups].sort((a, b) => b[1].names.length - a[1].names.length);
  return (
    <>
      {inOrder.map(([key, { cell, names }]) => (
        <Verdict key={key} cell={cell}>
          ({names.length}) <small>{namesInWords(names)}</small>
        </Verdict>
      ))}
    </>
  );
}
