import { useState } from "preact/hooks";
import { t } from "../../platform/words.ts";
import type { Recap } from "../../protocol.gen.ts";
import { PuzzleStage } from "../../puzzle/PuzzleStage.tsx";
import { Button } from "../../ui/Button.tsx";
import { AnotherTry } from "./AnotherTry.tsx";
import { Bar } from "./Bar.tsx";
import { useResult } from "./useResult.tsx";

const back = () => history.back();

/** One puzzle from the results: the pupil's answer explained, and another try that is not sent. */
export function LookingBack({ recap, count }: { recap: Recap; count: number }) {
  const { number, puzzle, you } = recap;
  const [trying, setTrying] = useState(false);
  const result = useResult(number);
  const bar = <Bar title={t("set.number", { n: number, of: count })} onBack={back} />;
  if (trying) {
    return <AnotherTry {...{ puzzle, bar }} nextLabel={t("pupil.results")} onNext={back} />;
  }
  const onward = (
    <Button key="on" kind="primary" main onClick={you?.right ? back : () => setTrying(true)}>
      {t(you?.right ? "pupil.results" : "puzzle.retry")}
    </Button>
  );
  return <PuzzleStage bar={bar} scene={result(puzzle, you?.answer ?? null, { onward })} />;
}
