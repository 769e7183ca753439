import { useEffect } from "preact/hooks";
import { t } from "../../platform/words.ts";
import { forgetRuns } from "../../puzzle/inHand.ts";
import { Summary } from "../../puzzle/Summary.tsx";
import { Button, Link } from "../../ui/Button.tsx";
import { linesOfClass } from "../classes/lines.ts";
import { countOf, markedPuzzles } from "./marks.ts";
import { type Place, slotOf } from "./place.ts";
import { classScoreInWords } from "./words.ts";

/** The end: a pupil's own results, and the class's total. */
export function Results(place: Place) {
  const { pupil, state, you, profile, onLeave } = place;
  const { marks } = you;
  const marked = markedPuzzles(state, marks);
  useEffect(() => {
    for (const number of marked) if (!pupil.recaps.has(number)) pupil.lookBack(number);
    forgetRuns(profile, (slot) => slot.startsWith(slotOf(place)));
  }, [you.pupil, marks, state.ended]);

  const results = marked.flatMap((number) => {
    const recap = pupil.recaps.get(number);
    return recap ? { number, puzzle: recap.puzzle, answer: recap.you?.answer ?? null } : [];
  });
  const [right, wrong] = [countOf(marks, "r"), countOf(marks, "w")];
  const withNoneWrong = right ? "allRight" : "none";
  return (
    <Summary
      title={t("pupil.results")}
      name={you.name}
      offered={linesOfClass(state)}
      note={classScoreInWords(state)}
      // Or the score would creep up as the puzzles come.
      results={results.length < marked.length ? [] : results}
    >
      <p>{t(`pupil.end.${wrong ? "some" : withNoneWrong}`)}</p>
      {state.settings.pace === "own" && right + wrong > 0 && (
        <p class="hint">{t("pupil.end.handedIn")}</p>
      )}
      <Link to="#practise" kind="primary" icon="star">
        {t("practice.title")}
      </Link>
      <Button kind="quiet" icon="people" onClick={onLeave}>
        {t("pupil.notMe", { name: you.name })}
      </Button>
    </Summary>
  );
}
