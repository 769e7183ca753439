import { useState } from "preact/hooks";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { lazy } from "../../ui/lazy.tsx";

export const Removal = lazy(() => import("./RemovalDialog.tsx"));

/** For the opener, on any of a table's screens. */
export function DeleteButton({ code }: { code: string }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="trash" onClick={() => setAsking(true)}>
        {t("games.deleteThis")}
      </Button>
      {asking && <Removal code={code} onClose={() => setAsking(false)} />}
    </>
  );
}
