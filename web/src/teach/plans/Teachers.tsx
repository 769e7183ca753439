import { HAS_SERVER } from "../../platform/edition.ts";
import { t } from "../../platform/words.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { Button, Link } from "../../ui/Button.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { usePrintable } from "../../ui/usePrintable.ts";
import { Steps } from "../desk/Steps.tsx";
import { Curricula, numberOf } from "./Curricula.tsx";
import { FIGURES, LESSON_NAMES, type LessonName } from "./figures.ts";
import { LessonPlan, Minutes } from "./LessonPlan.tsx";
import { LESSONS, minutesOf } from "./lessons.ts";
import "./teachers.css";

const CLASS = ["class", "#classes", "people"] as const;
const ANYWHERE = [
  ["projector", "#class/puzzles", "tv"],
  ["set", "#set", "devices"],
  ["sheets", "#print/axes/2", "sheet"],
  ["kit", "#print/kit", "printer"],
  ["cards", "#decks", "pencil"],
  ["course", "#practise", "star"],
] as const;
const TOOLS = HAS_SERVER ? [CLASS, ...ANYWHERE] : ANYWHERE;

const titleOf = (name: LessonName) =>
  t("teachers.lesson", { n: numberOf(name), title: t(`teachers.${name}.title`) });

/** The one place for a teacher, and at `#teachers/NAME` each of its lessons. */
export default function Teachers({ detail }: { detail: string }) {
  const name = LESSON_NAMES.find((name) => name === detail);
  usePrintable();
  if (detail.startsWith("piece/")) return <Steps detail={detail.slice("piece/".length)} />;
  return (
    <Page
      title={name ? titleOf(name) : t("teachers.title")}
      back={name && "#teachers"}
      class="roomy teachers"
    >
      {detail && !name && <Problem>{t("teachers.unknown")}</Problem>}
      {name ? <LessonPlan name={name} /> : <Overview />}
      <p class="hint">{t("teachers.untried")}</p>
      <Button icon="printer" class="on-screen" onClick={() => print()}>
        {t("teachers.print")}
      </Button>
    </Page>
  );
}

function Overview() {
  return (
    <>
      <p>{t("teachers.about")}</p>
      <nav class="tiles" aria-label={t("teachers.tools")}>
        {TOOLS.map(([tool, to, icon]) => (
          <Link key={tool} to={to} icon={icon} class="entry">
            <span>
              <b>{t(`teachers.tool.${tool}`)}</b> <small>{t(`teachers.tool.${tool}.about`)}</small>
            </span>
          </Link>
        ))}
      </nav>
      <section>
        <h2>{t("teachers.lessons")}</h2>
        {LESSON_NAMES.map((name) => (
          <Link key={name} to={`#teachers/${name}`} class="entry">
            <span class="sample" aria-hidden="true">
              <Thumbnail question={FIGURES[name][2] ?? FIGURES[name][0]} />
            </span>
            <span>
              <b>
                {titleOf(name)} <Minutes n={minutesOf(LESSONS[name])} />
              </b>{" "}
              <small>{t(`teachers.${name}.aim`)}</small>
            </span>
          </Link>
        ))}
      </section>
      <Curricula />
    </>
  );
}
