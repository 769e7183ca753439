import type { Halt } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";

/** Not lazy like its fellows: it must show when nothing can be fetched. */
export function Halted({ why, onRetry }: { why: Halt; onRetry(): void }) {
  const elsewhere = why === "other_tab";
  return (
    <Page title={t(elsewhere ? "local.elsewhere" : "damaged.title")}>
      <p>{explain(why)}</p>
      <Button kind="primary" onClick={onRetry}>
        {t(elsewhere ? "local.playHere" : "retry")}
      </Button>
    </Page>
  );
}
