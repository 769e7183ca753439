import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type ApiError, backend, type PrintOrder } from "../../backend/backend.ts";
import { explain } from "../../backend/explain.ts";
import { fileName } from "../../decks/file.ts";
import { download } from "../../platform/download.ts";
import { language, languages, t } from "../../platform/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { useTask } from "../../ui/useTask.ts";
import { Preview } from "./Preview.tsx";
import { chosenPaper, type Paper, usualPaper } from "./paper.ts";
import "./print.css";

interface Props {
  back?: string;
  kind: "kit" | "worksheet";
  /** Without its language and paper, which are chosen here. Nothing, if nothing can be printed. */
  order?: PrintOrder;
  /** The words of the file's name. */
  name: string[];
  /** The seed makes the cards, so the file's name keeps it. */
  namesSeed?: boolean;
  onPrinted?(): void;
  /** The other choices. */
  children: ComponentChildren;
}

/** The screen that makes a PDF. */
export function Printing({ back, kind, order, name, namesSeed, onPrinted, children }: Props) {
  const [chosenLanguage, setLanguage] = useState<string>();
  const [isDone, setIsDone] = useState(false);
  const { run, busy, problem } = useTask(inWords);
  const lang = chosenLanguage ?? language;
  const paper = chosenPaper.get().paper ?? usualPaper(navigator.languages);
  const whole = { ...order, lang, paper };
  const hasPreview = kind === "worksheet" && !!order;

  function submit(event: Event) {
    event.preventDefault();
    if (!order) return;
    setIsDone(false);
    run(async () => {
      const parts = [...name, lang, (namesSeed && order.seed?.toString()) || ""];
      download(await backend.pdf(kind, whole), fileName(parts, "pdf"));
      setIsDone(true);
      onPrinted?.();
    });
  }
  return (
    <Page title={t("print.title")} back={back} class={hasPreview ? "with-preview" : ""}>
      <form class="stack" onSubmit={submit}>
        <section class="panel stack">{children}</section>
        <section class="panel stack">
          <Choice
            label={t("print.language")}
            value={lang}
            options={Object.entries(languages)}
            onChange={setLanguage}
          />
          <Choice<Paper>
            label={t("print.paper")}
            value={paper}
            options={[
              ["a4", "A4"],
              ["letter", "US Letter"],
            ]}
            onChange={(paper) => chosenPaper.set({ paper })}
          />
        </section>
        <div class="stack foot">
          <Problem>{problem}</Problem>
          <Button type="submit" kind="primary" icon="download" disabled={busy || !order}>
            {t(busy ? "print.busy" : "print.download")}
          </Button>
          <p class="hint" role="status">
            {busy ? t("print.wait") : isDone && t("print.done")}
          </p>
        </div>
        {hasPreview && <Preview order={whole} inWords={inWords} />}
      </form>
    </Page>
  );
}

function inWords({ code, params: { cause, most_versions = 1 } }: ApiError): string {
  if (code === "server_full" || code === "rate_limited") return t("print.later");
  if (cause === "too_few_cards") return t("print.tooFew", { n: most_versions });
  if (cause === "no_suitable_card") return t("print.unsuited");
  return explain(code === "bad_settings" ? "bad_message" : code);
}
