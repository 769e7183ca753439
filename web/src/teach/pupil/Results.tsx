import { useEffect } from "preact/hooks";
import { enter, visit } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import type { Recap } from "../../protocol.gen.ts";
import { Thumbnail } from "../../puzzle/Thumbnail.tsx";
import { kindName, mistakeName } from "../../puzzle/words.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Page } from "../../ui/Page.tsx";
import { LookingBack } from "./LookingBack.tsx";
import { countOf, markedPuzzles } from "./marks.ts";
import type { Place } from "./place.ts";
import { classScoreInWords } from "./words.ts";

/** The end: a pupil's own results, and the class's total. */
export function Results({ pupil, state, you, onLeave }: Place) {
  const { marks } = you;
  const marked = markedPuzzles(state, marks);
  useEffect(() => {
    for (const number of marked) if (!pupil.recaps.has(number)) pupil.lookBack(number);
  }, [you.pupil, marks, state.ended]);

  const opened = pupil.recaps.get(visit().state.lookingBack);
  if (opened) return <LookingBack recap={opened} count={state.count} />;

  const n = countOf(marks, "r");
  const of = n + countOf(marks, "w");
  const total = classScoreInWords(state);
  const outcome = !of ? "none" : n === of ? "allRight" : "some";
  return (
    <Page title={t("pupil.results")}>
      <section class="panel stack pupil-badge">
        <h2>
          <bdi>{you.name}</bdi>
        </h2>
        {of > 0 && <strong>{t("pupil.score", { n, of })}</strong>}
        <p>{t(`pupil.end.${outcome}`)}</p>
        {total && <p class="pupil-total">{total}</p>}
      </section>
      {state.settings.pace === "own" && of > 0 && <p class="hint">{t("pupil.end.handedIn")}</p>}
      <ol class="stack">
        {marked.map((number) => (
          <li key={number}>
            <Row number={number} mark={marks[number - 1]} recap={pupil.recaps.get(number)} />
          </li>
        ))}
      </ol>
      <Link to="#practise" kind="primary" icon="star">
        {t("home.practise")}
      </Link>
      <Button kind="quiet" icon="people" onClick={onLeave}>
        {t("pupil.notMe", { name: you.name })}
      </Button>
    </Page>
  );
}

function Row({ number, mark, recap }: { number: number; mark?: string; recap?: Recap }) {
  const { answer, mistake } = recap?.you ?? {};
  return (
    <Button class="pupil-row" disabled={!recap} onClick={() => enter({ lookingBack: number })}>
      <span class="pupil-picture" aria-hidden="true">
        {recap && <Thumbnail question={{ ...recap.puzzle, picture: null }} answer={answer} />}
      </span>
      <span class="spring">
        {number}. {recap && kindName(recap.puzzle.kind)}{" "}
        <small>
          {t(mark === "r" ? "set.right" : mark === "w" ? "set.wrong" : "pupil.noAnswer")}
          {mistake && ` · ${mistakeName(mistake)}`}
        </small>
      </span>
      {mark !== "." && (
        <span class={mark === "r" ? "puzzle-verdict right" : "puzzle-verdict"}>
          <Icon name={mark === "r" ? "tick" : "close"} />
        </span>
      )}
    </Button>
  );
}
