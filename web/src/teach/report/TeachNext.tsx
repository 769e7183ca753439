import { t } from "../../platform/words.ts";
import type { ClassReport, Topic } from "../../protocol.gen.ts";
import { kindName, mistakeName } from "../../puzzle/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { chooserAddress } from "../desk/pieces.ts";
import type { Place } from "./grid.ts";
import { choiceFor, lessonFor } from "./next.ts";
import { timesInWords } from "./words.ts";

/** As many as a teacher can act on, and as the printed page has room for. */
const MOST_TOPICS = 3;
const MOST_PUZZLES = 3;

export interface SectionProps {
  report: ClassReport;
  onOpen(place: Place): void;
}

export function TeachNext(props: SectionProps) {
  const topics = props.report.teach_next;
  const list = (some: Topic[]) => (
    <ol class="report-topics tiles">
      {some.map((topic) => (
        <OneTopic key={topic.advice} topic={topic} {...props} />
      ))}
    </ol>
  );
  const rest = topics.slice(MOST_TOPICS);
  return (
    <section class="list">
      <h2>{t("report.teachNext")}</h2>
      {topics.length ? list(topics.slice(0, MOST_TOPICS)) : <p>{t("report.allRight")}</p>}
      {rest.length > 0 && (
        <details class="on-screen">
          <summary>{t("report.moreTopics", { n: rest.length })}</summary>
          {list(rest)}
        </details>
      )}
    </section>
  );
}

function OneTopic({ report, topic, onOpen }: SectionProps & { topic: Topic }) {
  const { kind, kinds, mistake, pupils, puzzles } = topic;
  const lesson = lessonFor(topic);
  const inKinds =
    kinds.length > 2 ? t("report.kinds", { n: kinds.length }) : kinds.map(kindName).join(" · ");
  const facts = [
    mistake ? inKinds : t("report.noPattern"),
    t("report.pupilsOf", { n: pupils.length, of: report.pupils.length }),
    timesInWords(topic),
  ];
  return (
    <li class="panel list">
      <h3>{mistake ? mistakeName(mistake) : kindName(kind)}</h3>
      <small>{facts.join(" · ")}</small>
      <p>{t(`report.advice.${topic.advice}`)}</p>
      <p class="report-seen wrap on-screen">
        <span class="hint">
          {t("report.seenIn", { n: Math.min(puzzles.length, MOST_PUZZLES) })}
        </span>
        {puzzles.slice(0, MOST_PUZZLES).map((number) => (
          <Button
            key={number}
            label={t("report.puzzle", { n: number })}
            onClick={() => onOpen({ number })}
          >
            {number}
          </Button>
        ))}
      </p>
      <p class="wrap on-screen">
        <Link to={chooserAddress(choiceFor(report, topic))} icon="plus">
          {t("report.fresh")}
        </Link>
        {lesson && (
          <Link to={`#teachers/${lesson}`} icon="book">
            {t("report.lesson")}
          </Link>
        )}
      </p>
    </li>
  );
}
