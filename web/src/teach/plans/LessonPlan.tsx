import { go } from "../../platform/route.ts";
import { isSame } from "../../platform/storage/index.ts";
import { t } from "../../platform/words.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { kindName, mistakeName } from "../../puzzle/words.ts";
import type { MistakeName } from "../../rules/marking.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { keepPiece, pieceAddress, pieces } from "../desk/pieces.ts";
import { Curricula } from "./Curricula.tsx";
import { FIGURES, type LessonName } from "./figures.ts";
import { LESSONS, minutesOf, practiceLink, projectorLink, type Step } from "./lessons.ts";

const [ON_A_SHEET, FOR_HOMEWORK] = [6, 10];

/** Opens the lesson's figures as a piece of work: the one kept before, unless that was altered. */
async function openFigures(name: LessonName) {
  const { level, straight } = LESSONS[name];
  const kept = (await pieces.all()).find(({ questions }) => isSame(questions, FIGURES[name]));
  const title = t(`teachers.${name}.title`);
  go(pieceAddress(kept?.id ?? (await keepPiece(title, FIGURES[name], { level, straight }))));
}

/** One lesson, from what to prepare to what to write down. */
export function LessonPlan({ name }: { name: LessonName }) {
  const lesson = LESSONS[name];
  return (
    <>
      <p>
        <b>{t("teachers.aim")}.</b> {t(`teachers.${name}.aim`)}
      </p>
      <section>
        <h2>{t("teachers.prepare")}</h2>
        <p>{t(`teachers.${name}.prepare`)}</p>
        {lesson.kinds.map((kind) => (
          <Link key={kind} to={practiceLink(lesson, [kind], ON_A_SHEET)} icon="sheet">
            {t("teachers.sheet", { kind: kindName(kind), level: lesson.level })}
          </Link>
        ))}
      </section>
      <section class="timed">
        <h2>
          {t("teachers.steps")} <Minutes n={minutesOf(lesson)} />
        </h2>
        <p class="hint on-screen">{t("teachers.figures")}</p>
        <ol class="phases list">
          {lesson.steps.map((step) => (
            <Phase key={step.phase} name={name} {...step} />
          ))}
        </ol>
        <Button icon="pencil" class="on-screen" onClick={() => openFigures(name)}>
          {t("teachers.asPiece")}
        </Button>
      </section>
      <section>
        <h2>{t("teachers.remember")}</h2>
        <p class="remember">{t(`teachers.${name}.remember`)}</p>
      </section>
      <section>
        <h2>{t("teachers.mistakes")}</h2>
        <dl>
          {Object.entries(lesson.mistakes).map(([mistake, advice]) => (
            <div key={mistake}>
              <dt>{mistakeName(mistake as MistakeName)}</dt>
              <dd>{t(advice)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section>
        <h2>{t("teachers.adapt")}</h2>
        <p>{t(`teachers.${name}.adapt`)}</p>
        <Link
          to={practiceLink(lesson, lesson.kinds, FOR_HOMEWORK)}
          icon="devices"
          class="on-screen"
        >
          {t("teachers.homework")}
        </Link>
      </section>
      <Curricula lesson={name} />
    </>
  );
}

export const Minutes = ({ n }: { n: number }) => (
  <span class="minutes">{t("teachers.minutes", { n })}</span>
);

function Phase({ name, phase, minutes, figures }: Step & { name: LessonName }) {
  return (
    <li class="panel wrap">
      <div>
        <h3>
          {t(`teachers.phase.${phase}`)} <Minutes n={minutes} />
        </h3>
        <p>{t(`teachers.${name}.${phase}.do`)}</p>
        <p class="said">{t(`teachers.${name}.${phase}.say`)}</p>
      </div>
      <div class="figures">
        {FIGURES[name].map(
          (question, index) =>
            figures.includes(index + 1) && (
              <Link
                key={question.card}
                to={projectorLink(name, index + 1)}
                kind="bare"
                label={t("teachers.project", { n: index + 1 })}
              >
                <Thumbnail question={question} />
                <span>
                  <Icon name="tv" /> {t("teachers.figure", { n: index + 1 })}
                </span>
              </Link>
            ),
        )}
      </div>
    </li>
  );
}
