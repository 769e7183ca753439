import { t } from "../../platform/words.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { Button, Link } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { usePrintable } from "../../ui/usePrintable.ts";
import { numberOf } from "./Curricula.tsx";
import { FIGURES, LESSON_NAMES, type LessonName } from "./figures.ts";
import { LessonPlan, Minutes } from "./LessonPlan.tsx";
import { LESSONS, minutesOf } from "./lessons.ts";
import "./teachers.css";

const titleOf = (name: LessonName) =>
  t("teachers.lesson", { n: numberOf(name), title: t(`teachers.${name}.title`) });

export function LessonList() {
  return (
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
      <p class="hint">{t("teachers.untried")}</p>
    </section>
  );
}

export function LessonPage({ name }: { name: LessonName }) {
  usePrintable();
  return (
    <Page title={titleOf(name)} back="#teachers" class="roomy teachers">
      <LessonPlan name={name} />
      <p class="hint">{t("teachers.untried")}</p>
      <Button icon="printer" class="on-screen" onClick={() => print()}>
        {t("teachers.print")}
      </Button>
    </Page>
  );
}
