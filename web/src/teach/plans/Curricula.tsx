import { listOf, t } from "../../platform/words.ts";
import { countryOf } from "../country.ts";
import { LESSON_NAMES, type LessonName } from "./figures.ts";
import { curriculaFor } from "./lessons.ts";

export const numberOf = (name: LessonName) => LESSON_NAMES.indexOf(name) + 1;

/** The aims that one lesson serves, or every aim with its lessons. */
export function Curricula({ lesson }: { lesson?: LessonName }) {
  return (
    <section>
      <h2>{t("teachers.curricula")}</h2>
      <dl>
        {curriculaFor(countryOf(navigator.languages)).map(({ name, aims }) => {
          const served = aims.filter(([, lessons]) => !lesson || lessons.includes(lesson));
          return (
            served.length > 0 && (
              <div key={name}>
                <dt>{t(name)}</dt>
                {served.map(([aim, lessons]) => (
                  <dd key={aim}>
                    {t(aim)}{" "}
                    {!lesson && (
                      <span class="served">
                        {t("teachers.served", {
                          n: lessons.length,
                          lessons: listOf(lessons.map((name) => `${numberOf(name)}`)),
                        })}
                      </span>
                    )}
                  </dd>
                ))}
              </div>
            )
          );
        })}
      </dl>
      <p class="hint">{t("teachers.curricula.note")}</p>
    </section>
  );
}
