import { useEffect, useState } from "preact/hooks";
import {
  type ApiError,
  backend,
  type Preview as Pages,
  type PrintOrder,
} from "../../backend/backend.ts";
import { t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";

/** So that stepping through the versions, or typing a seed, asks only once. */
const SETTLE_MS = 200;

interface Props {
  order: PrintOrder;
  inWords(error: ApiError): string;
}

/** The first sheet and its key, drawn by the code that draws the PDF. */
export function Preview({ order, inWords }: Props) {
  const wanted = JSON.stringify(order);
  const [side, setSide] = useState<"sheet" | "key">("sheet");
  const [got, setGot] = useState<{ of: string; pages?: Pages; error?: ApiError }>();
  const busy = got?.of !== wanted;

  useEffect(() => {
    if (!busy) return;
    let current = true;
    const timer = setTimeout(async () => {
      const answer = await backend.preview(JSON.parse(wanted)).then(
        (pages) => ({ pages }),
        (error) => ({ error }),
      );
      if (current) setGot({ of: wanted, ...answer });
    }, SETTLE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [wanted, busy]);

  return (
    <section class="panel stack preview">
      <Choice<typeof side>
        label={t("print.preview")}
        value={side}
        options={[
          ["sheet", t("print.preview.sheet")],
          ["key", t("print.preview.key")],
        ]}
        onChange={setSide}
      />
      <div class={`leaf ${order.paper}`} aria-busy={busy}>
        {got?.pages ? (
          <div
            role="img"
            aria-label={t(`print.preview.${side}`)}
            // paper/svg_pen.py escapes every text.
            dangerouslySetInnerHTML={{ __html: got.pages[side] }}
          />
        ) : (
          <div class="stack instead" aria-live="polite">
            <p>{got?.error && !busy ? inWords(got.error) : t("print.preview.wait")}</p>
            {!busy && got?.error?.code !== "bad_settings" && (
              <Button onClick={() => setGot(undefined)}>{t("print.preview.retry")}</Button>
            )}
          </div>
        )}
      </div>
    </section>
  );
}
