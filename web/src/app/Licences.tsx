import { useEffect, useState } from "preact/hooks";
import { fetchPart, partsOfEdition } from "../backend/local/download.ts";
import { t } from "../platform/words.ts";
import { Button } from "../ui/Button.tsx";
import { Page, Problem } from "../ui/Page.tsx";
import { useTask } from "../ui/useTask.ts";
import "./licences.css";

/** A title and a text follow each line of "=": see web/licences.mjs. */
function sections(text: string): string[][] {
  const [, ...found] = text.split(/^={80}\n/m);
  return found.map((section) => section.split(/\n\n(.*)/s));
}

export default function Licences() {
  const [text, setText] = useState("");
  const { run, busy, problem } = useTask();
  const load = () =>
    run(async () => setText(await (await fetchPart((await partsOfEdition()).licences)).text()));
  useEffect(() => void load(), []);
  return (
    <Page title={t("licences.title")} class="roomy licences">
      <p>{t("licences.about")}</p>
      {busy && <p role="status">{t("licences.loading")}</p>}
      {problem && <Problem>{problem}</Problem>}
      {problem && <Button onClick={load}>{t("retry")}</Button>}
      {sections(text).map(([title, licence]) => (
        <details key={title} lang="en">
          <summary>{title}</summary>
          <pre>{licence}</pre>
        </details>
      ))}
    </Page>
  );
}
