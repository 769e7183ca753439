import { useState } from "preact/hooks";
import { ledClasses } from "../../backend/savedClasses.ts";
import { t } from "../../platform/words.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { Button, Link } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { Curricula } from "../plans/Curricula.tsx";
import { LessonList } from "../plans/LessonPage.tsx";
import { ClassList } from "../report/ClassList.tsx";
import { dayInWords } from "../report/words.ts";
import { nameOf } from "./parts.tsx";
import { type Piece, pieceAddress, pieces } from "./pieces.ts";
import "./desk.css";

const AT_A_TIME = 5;

const TOOLS = [
  ["card", "#class", "tv"],
  ["kit", "#print/kit", "printer"],
  ["cards", "#decks", "pencil"],
  ["course", "#practise", "star"],
] as const;

/** The teacher's first page. */
export function Desk({ problem }: { problem: string }) {
  const all = pieces.useAll();
  if (!all) return null;
  const ofPieces = new Set(all.flatMap(({ classes }) => classes));
  const codes = ledClasses.get().list.map(({ code }) => code);
  const otherClasses = codes.filter((code) => !ofPieces.has(code));
  return (
    <Page title={t("teachers.title")} class="roomy teachers">
      <Problem>{problem}</Problem>
      <p>{t("teachers.about")}</p>
      <Link to="#teachers/new" kind="primary" icon="plus" class="big">
        {t("desk.choose")}
      </Link>
      {all.length > 0 && <Pieces all={all} />}
      {otherClasses.length > 0 && (
        <section>
          <h2>{t("report.classes")}</h2>
          <ClassList codes={otherClasses} />
        </section>
      )}
      <LessonList />
      <section>
        <h2>{t("teachers.tools")}</h2>
        <div class="tiles">
          {TOOLS.map(([tool, to, icon]) => (
            <Link key={tool} to={to} icon={icon} class="entry">
              <span>
                <b>{t(`teachers.tool.${tool}`)}</b>{" "}
                <small>{t(`teachers.tool.${tool}.about`)}</small>
              </span>
            </Link>
          ))}
        </div>
      </section>
      <Curricula />
    </Page>
  );
}

/** A class that is opened today brings an old piece back to the top. */
function usedAt({ changedAt, classes }: Piece): number {
  const led = ledClasses.get().list.filter(({ code }) => classes.includes(code));
  return Math.max(changedAt, ...led.map(({ openedAt }) => openedAt ?? 0));
}

function Pieces({ all }: { all: Piece[] }) {
  const [most, setMost] = useState(AT_A_TIME);
  const latest = [...all].sort((a, b) => usedAt(b) - usedAt(a)).slice(0, most);
  return (
    <section>
      <h2>{t("desk.pieces")}</h2>
      {latest.map((piece) => (
        <OnePiece key={piece.id} piece={piece} />
      ))}
      {all.length > most && (
        <Button onClick={() => setMost(most + AT_A_TIME)}>{t("desk.older")}</Button>
      )}
    </section>
  );
}

function OnePiece({ piece }: { piece: Piece }) {
  const { id, questions, links, classes, changedAt } = piece;
  const name = nameOf(piece);
  return (
    <div class="list desk-piece">
      <div class="wrap">
        <Link to={pieceAddress(id)} class="entry">
          <span class="sample" aria-hidden="true">
            {questions[0] && <Thumbnail question={questions[0]} />}
          </span>
          <span>
            <b>
              <bdi>{name}</bdi>
            </b>{" "}
            <small>
              {t("set.count", { n: questions.length })} · {dayInWords(changedAt)}
            </small>
          </span>
        </Link>
        {links.length > 0 && (
          <Link to={pieceAddress(id, "report")} icon="chart" label={t("report.of", { name })}>
            {t("report.title")}
          </Link>
        )}
      </div>
      <ClassList codes={classes} />
    </div>
  );
}
