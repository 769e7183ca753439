import { useState } from "preact/hooks";
import { Card } from "../../card/Card.tsx";
import { Key } from "../../card/Key.tsx";
import { MirrorView } from "../../card/MirrorView.tsx";
import type { Owner } from "../../card/Pawn.tsx";
import { useStep } from "../../card/PlayedView.tsx";
import { SLOW, STEP } from "../../card/steps.ts";
import { pointsInWords } from "../../card/words.ts";
import { t } from "../../platform/words.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Button } from "../../ui/Button.tsx";
import { Stage } from "../../ui/Stage.tsx";
import { EXAMPLE, EXAMPLE_VIEW } from "./exampleCard.ts";

const PAGES = ["example.claim", "example.face", "example.mirror", "example.count"] as const;
/** The steps of the reveal that each of the last two pages plays. */
const PLAYS = { 2: [STEP.card, STEP.image], 3: [STEP.gather, STEP.total] } as const;

/** One round, worked through before a first game. */
export function Example({ owner, onDone }: { owner: Owner; onDone(): void }) {
  const [{ page, since }, setPage] = useState({ page: 0, since: 0 });
  const [from, to] = PLAYS[page as 2 | 3] ?? [0, 0];
  const step = useStep(SLOW, { from, to, since });
  const last = page === PAGES.length - 1;
  const points = pointsInWords(EXAMPLE, EXAMPLE_VIEW);
  return (
    <Stage
      class="example"
      bar={
        <Bar title={t("example.title", { page: page + 1, pages: PAGES.length })} silent>
          <Button kind="quiet" icon="skip" onClick={onDone}>
            {t("skip")}
          </Button>
        </Bar>
      }
      prompt={t(PAGES[page] ?? PAGES[0], { points })}
      actions={
        <Button
          main
          kind="primary"
          onClick={last ? onDone : () => setPage({ page: page + 1, since: performance.now() })}
        >
          {t(last ? "example.play" : "next")}
        </Button>
      }
      below={<Key />}
    >
      {page < 2 ? (
        <Card
          card={EXAMPLE}
          pawns={[{ ...owner, line: EXAMPLE_VIEW.line }]}
          kept={page ? EXAMPLE_VIEW : undefined}
        />
      ) : (
        <MirrorView card={EXAMPLE} view={EXAMPLE_VIEW} owner={owner} step={step} />
      )}
    </Stage>
  );
}
