import { go } from "../../platform/route.ts";
import { t } from "../../platform/words.ts";
import type { ClassReport } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { useTask } from "../../ui/useTask.ts";
import { type Chosen, keepPiece, pieceAddress, pieces } from "../desk/pieces.ts";
import { missedQuestions, titleAgain } from "./next.ts";

/** Opens the missed puzzles as a new piece of work. `chosen` is how the puzzles were chosen. */
export function Again({ report, chosen }: { report: ClassReport; chosen?: Chosen }) {
  const { run, busy } = useTask();
  const { title, straight, pace, timer_ms, made_up_names } = report.settings;
  const count = report.missed.length;
  async function again() {
    const titles = (await pieces.all()).map((piece) => piece.title);
    const id = await keepPiece(
      titleAgain(title, t("led.again"), titles),
      missedQuestions(report),
      { straight: !!straight, ...chosen, count },
      { pace, timer: timer_ms, madeUpNames: made_up_names },
    );
    go(pieceAddress(id));
  }
  return (
    <section class="list on-screen">
      <div class="wrap">
        <Button kind="primary" icon="replay" disabled={busy} onClick={() => run(again)}>
          {t("report.again")}
        </Button>
      </div>
      <p class="hint">{t("report.againHint", { n: count })}</p>
    </section>
  );
}
